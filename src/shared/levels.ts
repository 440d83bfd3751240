export const LEVELS = ['rookie', 'regular', 'shark'] as const
export type Level = (typeof LEVELS)[number]
