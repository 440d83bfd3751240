import type { Look } from '#shared/looks'

/** The cup of whoever has none of their own. */
export const HOUSE_LOOK: Look = { colour: 'coral', emblem: 'key', call: 'liar' }
