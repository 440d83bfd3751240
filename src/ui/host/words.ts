import type { LocaleFolder } from '../i18n/translator'

/** Those of setting a game up are apart, since Pocket needs no others. */
export const HOST_WORDS: LocaleFolder = import.meta.glob(
  ['./locales/*.json', './game/locales/*.json'],
  { import: 'default' },
)
