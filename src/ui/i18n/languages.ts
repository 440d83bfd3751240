import type { Language } from '#shared/languages'

/** Each in its own words, so that its readers can find it whatever the page is in. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  es: 'Español',
  de: 'Deutsch',
  fr: 'Français',
  zh: '简体中文',
}

/** For a page's `lang`, by which a browser picks its Chinese glyphs. */
export const languageTag = (language: Language): string =>
  language === 'zh' ? 'zh-Hans' : language

/** Messages have the forms "one | other", or "none | one | other". */
export function pluralForm(language: string, count: number, forms: number): number {
  // French takes the singular for nought as well.
  const singular = language === 'fr' ? count < 2 : count === 1
  if (forms < 3) return Math.min(singular ? 0 : 1, forms - 1)
  if (count === 0) return 0
  return singular ? 1 : 2
}

/** The browser's own variety of this language, which knows how its region writes a date. */
export function regionalTag(language: string): string {
  return navigator.languages.find((tag) => tag.split('-')[0] === language) ?? language
}

/** For sorting in this language's alphabetical order, with "Guest 2" before "Guest 10". */
export function byName(language: string): (a: { name: string }, b: { name: string }) => number {
  const { compare } = new Intl.Collator(language, { numeric: true })
  return (a, b) => compare(a.name, b.name)
}
