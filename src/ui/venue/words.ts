import type { Ref } from 'vue'
import { useLocaleFolder, type LocaleFolder } from '../i18n/translator'

export const VENUE_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })

/** Fetches the venue's words, and turns true when they can be used. */
export function useVenueWords(): Readonly<Ref<boolean>> {
  return useLocaleFolder(VENUE_WORDS)
}

const NAMED = 3

/** "Ada, Ben, Cy +2" */
export function someOf(names: readonly string[]): string {
  const more = names.length > NAMED ? ` +${names.length - NAMED}` : ''
  return names.slice(0, NAMED).join(', ') + more
}
