import type { Lineup } from '#shared/games/index'
import { goingOn } from '#shared/heats'
import type { Entry, Match, OutBecause } from '#shared/protocol/tournament'
import type { Night } from '../night'
import type { Player } from '../people/player'
import { seatedAt } from '../table/table'

export interface Tournament {
  readonly event: string
  readonly lineup: Lineup
  readonly tableSize: number
  readonly finishBy: number | null
  readonly stage: 'heat' | 'break' | 'over'
  /** The last is the current one. A player is in at most one match of a heat. */
  readonly heats: readonly (readonly Match[])[]
  readonly final: boolean
  /** The final waits for the host, because no finalist came. */
  readonly held: boolean
  /** Left or were removed. If they come back, only the host can put them in again. */
  readonly withdrawn: readonly string[]
  /** Reinstated straight into the next heat. */
  readonly byes: readonly string[]
  readonly champion: string | null
}

export function currentHeat(night: Night): readonly Match[] {
  return night.tournament.value?.heats.at(-1) ?? []
}

export function setHeat(night: Night, heat: readonly Match[]): void {
  const earlier = night.tournament.value?.heats.slice(0, -1) ?? []
  night.tournament.patch({ heats: [...earlier, heat] })
}

export function matchAt(night: Night, table: number | null): Match | undefined {
  return currentHeat(night).find((match) => match.table === table)
}

export function matchOf(night: Night, player: string): Match | undefined {
  return currentHeat(night).find((match) => match.players.includes(player))
}

export function patchMatch(night: Night, table: number, fields: Partial<Match>): void {
  setHeat(
    night,
    currentHeat(night).map((match) => (match.table === table ? { ...match, ...fields } : match)),
  )
}

export function openMatch(table: number, players: readonly string[]): Match {
  return {
    table,
    players,
    stage: 'seating',
    startedAt: null,
    endedAt: null,
    places: [],
    winner: null,
  }
}

export function isRunning(night: Night): boolean {
  return (night.tournament.value?.stage ?? 'over') !== 'over'
}

export function entryOf(night: Night, player: Player): Entry | null {
  const tournament = night.tournament.value
  if (!tournament) return null
  const match = matchAt(night, player.table)
  const drawn = match?.players.includes(player.id) ? match : undefined
  const playing = seatedAt(night, player)?.leaving.includes(player.id) === false
  if (drawn?.stage === 'seating' || (drawn?.stage === 'playing' && playing)) {
    return player.called ? 'called' : 'seated'
  }
  const won = currentHeat(night).some((each) => each.winner === player.id)
  if (won || tournament.byes.includes(player.id)) return 'through'
  if (playing) return 'friendly'
  return player.queued ? 'queued' : 'out'
}

export function finalTable(night: Night): number | null {
  return night.tournament.value?.final ? (currentHeat(night)[0]?.table ?? null) : null
}

/** Whether the next heat can still be a final with a seat to spare. */
export function hasSpareSeats(tournament: Tournament | null): boolean {
  if (!tournament || tournament.final) return false
  return goingOn(tournament.heats.at(-1) ?? [], tournament.byes) < tournament.tableSize
}

const lastMatches = new WeakMap<Tournament['heats'], Map<string, Match>>()

function lastMatchOf({ heats }: Tournament, player: string): Match | undefined {
  const matches =
    lastMatches.get(heats) ??
    new Map(heats.flat().flatMap((match) => match.players.map((id) => [id, match])))
  lastMatches.set(heats, matches)
  return matches.get(player)
}

export function whyOut(night: Night, tournament: Tournament, player: string): OutBecause {
  if (tournament.withdrawn.includes(player)) return 'withdrawn'
  const match = lastMatchOf(tournament, player)
  if (!match) return 'late'
  if (match.stage !== 'done')
    return night.logs.get(match.table)?.absences[player] === 'absent' ? 'absent' : 'beaten'
  if (!match.places.some((place) => place.includes(player))) return 'absent'
  const second = match.places[1]?.includes(player) && tournament.heats.at(-1)?.includes(match)
  return second && hasSpareSeats(tournament) ? 'runner-up' : 'beaten'
}

export function isCheckingIn(tournament: Tournament | null): boolean {
  if (tournament?.held) return false
  return tournament?.heats.at(-1)?.some((match) => match.stage === 'seating') ?? false
}
