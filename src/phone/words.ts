import type { LocaleFolder } from '#ui/i18n/translator'

/** What a phone must have before it shows anything. */
export const FIRST_WORDS: LocaleFolder = import.meta.glob(
  ['./locales/*.json', './table/locales/*.json'],
  { import: 'default' },
)
