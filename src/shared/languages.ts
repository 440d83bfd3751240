export const LANGUAGES = ['en', 'es', 'de', 'fr', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

/** The first of these language tags that we speak, or English. */
export function preferredLanguage(wanted: readonly string[]): Language {
  const spoken = wanted.map((tag) =>
    LANGUAGES.find((ours) => ours === tag.toLowerCase().split('-')[0]),
  )
  return spoken.find((language) => language !== undefined) ?? 'en'
}
