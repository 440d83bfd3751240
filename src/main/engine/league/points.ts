import type { Season } from '#shared/protocol/league'

/** By place, in a season that began in storage format 1. Everyone else who played gets one. */
const FIXED_TABLE = [10, 7, 5, 4, 3, 3, 2, 2]

/** Every place earns more than the next in a small field, and a win is worth more in a large one. */
export function leaguePoints(
  season: Pick<Season, 'best'> | undefined,
  place: number,
  field: number,
): number {
  return season?.best ? Math.round(Math.sqrt((100 * field) / place)) : (FIXED_TABLE[place - 1] ?? 1)
}
