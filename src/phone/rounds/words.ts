import type { LocaleFolder } from '#ui/i18n/translator'

export const OWN_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })
