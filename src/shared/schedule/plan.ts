import type { Lineup } from '../games/index'
import { gameSeconds } from '../games/duration'
import { finalSize, goingOn, tableCount } from '../heats'
import { DELAYS, type Pace } from '../pace'
import type { Match, TournamentView } from '../protocol/tournament'

/** What the host chooses, and what the length of the night follows from. */
export interface KnockoutSetup {
  readonly lineup: Lineup
  readonly tableSize: number
}

export interface PlannedHeat {
  readonly players: number
  readonly tables: number
}

/** A heat lasts as long as its slowest table: this much longer with each doubling of the tables. */
const STRAGGLE = 0.06

/** The heats that follow one of this many tables, which sends `through` players on. The final is last. */
function heatsAfter(tables: number, tableSize: number, through = tables): PlannedHeat[] {
  if (tables < 2) return []
  const next = tableCount(through, tableSize)
  const players = next === 1 ? finalSize(through, tables, tableSize) : through
  return [{ players, tables: next }, ...heatsAfter(next, tableSize)]
}

export function currentHeat(tournament: TournamentView | null): readonly Match[] {
  return tournament?.heats[tournament.heats.length - 1] ?? []
}

/** The heats not yet drawn, allowing for winners who have gone and players who were reinstated. */
export function heatsToCome(tournament: TournamentView): PlannedHeat[] {
  const heat = currentHeat(tournament)
  return heatsAfter(heat.length, tournament.tableSize, goingOn(heat, tournament.byes))
}

export function planHeats(players: number, tableSize: number): PlannedHeat[] {
  const tables = tableCount(players, tableSize)
  return [{ players, tables }, ...heatsAfter(tables, tableSize)]
}

/** Check-in and play for each heat, with a break between. `slowness` stretches the play alone. */
export function heatsSeconds(
  heats: readonly PlannedHeat[],
  lineup: Lineup,
  pace: Pace,
  slowness = 1,
): number {
  const { checkIn, heatBreak } = DELAYS[pace]
  const play = heats
    .map(({ players, tables }) => {
      const fullest = gameSeconds(lineup, Math.ceil(players / tables))
      return fullest * (1 + STRAGGLE * Math.log2(tables))
    })
    .reduce((sum, seconds) => sum + seconds, 0)
  const waits = heats.length * checkIn + Math.max(0, heats.length - 1) * heatBreak
  return play * slowness + waits / 1000
}

export function nightSeconds(
  { lineup, tableSize }: KnockoutSetup,
  players: number,
  pace: Pace,
): number {
  return heatsSeconds(planHeats(players, tableSize), lineup, pace)
}
