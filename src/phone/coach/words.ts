import type { Ref } from 'vue'
import { useLocaleFolder, type LocaleFolder } from '#ui/i18n/translator'

const COACH_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })

/** Turns true once the coach's words have arrived. */
export function useCoachWords(): Readonly<Ref<boolean>> {
  return useLocaleFolder(COACH_WORDS)
}
