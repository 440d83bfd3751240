import { computed, type ComputedRef } from 'vue'
import { useLocaleFolder, type LocaleFolder } from '#ui/i18n/translator'
import { PARTY_WORDS } from '#ui/party/words'

const OWN_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })

/** Fetches this folder's words, and turns true when they can be used. */
export function useWordsReady(): ComputedRef<boolean> {
  const folders = [PARTY_WORDS, OWN_WORDS].map(useLocaleFolder)
  return computed(() => folders.every(({ value }) => value))
}
