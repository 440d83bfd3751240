import { LIMITS } from './limits'
import type { Entry, Match } from './protocol/tournament'

/** Tables for a heat: as few as hold everyone, and one fewer if someone would sit alone. */
export function tableCount(players: number, tableSize: number): number {
  return Math.max(1, Math.min(Math.ceil(players / tableSize), Math.floor(players / 2)))
}

/** The final seats every winner, and runners-up in the places left. */
export function finalSize(winners: number, runnersUp: number, tableSize: number): number {
  return Math.max(winners, Math.min(tableSize, winners + runnersUp))
}

/** Whether they have a table, checked in or not. */
export function isDrawn(entry: Entry | null): boolean {
  return entry === 'called' || entry === 'seated'
}

export function isStillIn(entry: Entry | null): boolean {
  return isDrawn(entry) || entry === 'through'
}

/** How many can yet go on from a heat: one a table, unless it ended with nobody, and each bye. */
export function goingOn(heat: readonly Match[], byes: readonly string[]): number {
  return (
    heat.filter(({ stage, winner }) => stage !== 'done' || winner !== null).length + byes.length
  )
}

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
