export const LANGUAGES = ['en', 'es', 'de', 'fr', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]
