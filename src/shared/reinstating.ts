import { LIMITS } from './limits'
import type { Match } from './protocol/tournament'

/** Where a player who is out of a tournament goes when reinstated. `jury` gives no seat. */
export type Reentry = 'through' | 'table' | 'next-heat' | 'jury'

export function tablesWithRoom(heat: readonly Match[]): Match[] {
  return heat.filter(({ stage, players }) => stage === 'seating' && players.length < LIMITS.table)
}

/** The win that they had, or else a table that is still seating, or else the next heat. */
export function reentryOf(heat: readonly Match[], final: boolean, player: string): Reentry {
  const drawn = heat.find((match) => match.players.includes(player))
  if (drawn?.places[0]?.includes(player)) return 'through'
  if (tablesWithRoom(heat).length > 0) return 'table'
  return final ? 'jury' : 'next-heat'
}
