export const REACTIONS = ['fishy', 'spicy', 'popcorn', 'chicken', 'cheers'] as const
export type Reaction = (typeof REACTIONS)[number]

/** A player may send `burst` at once, and gets one back every `refill` milliseconds. */
export const REACTION_LIMIT = { burst: 3, refill: 4000 } as const

/**
 * When a player will have their whole allowance back if they react now, or null if they may not.
 * `rested` is when they would have without it.
 */
export function afterReacting(rested: number, now: number): number | null {
  const later = Math.max(now, rested) + REACTION_LIMIT.refill
  return later - now > REACTION_LIMIT.burst * REACTION_LIMIT.refill ? null : later
}
