/** The messages that the page carries in every language, for as long as the app is on its way. */
export const EARLY_KEYS = [
  'join.name',
  'join.sit',
  'lobby.room',
  'link.connecting',
  'link.check-wifi',
] as const

export type EarlyWords = Readonly<Record<(typeof EARLY_KEYS)[number], string>>
