import type { Character } from '#ui/cast/figure'

/** The house's own cup, who speaks while there is no guest to look at. */
export const BARKEEPER: Character = { look: { colour: 'bone', emblem: 'key' } }
