import type { Ref } from 'vue'
import { useLocaleFolder } from '#ui/i18n/translator'

/** Fetches the venue's words, and turns true when they can be used. */
export function useVenueWords(): Readonly<Ref<boolean>> {
  return useLocaleFolder(import.meta.glob('./locales/*.json', { import: 'default' }))
}
