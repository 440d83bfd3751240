import type { Lineup } from '#shared/games/index'
import type { Entry, Match } from '#shared/protocol/tournament'
import type { Night } from '../night'
import type { Player } from '../people/player'
import { seatedAt } from '../table/table'

export interface Tournament {
  readonly lineup: Lineup
  readonly tableSize: number
  readonly finishBy: number | null
  readonly stage: 'heat' | 'break' | 'over'
  /** The last is the current one. A player is in at most one match of a heat. */
  readonly heats: readonly (readonly Match[])[]
  readonly final: boolean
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
  const playing = seatedAt(night, player) !== undefined
  if (drawn?.stage === 'seating' || (drawn?.stage === 'playing' && playing)) {
    return player.called ? 'called' : 'seated'
  }
  const won = currentHeat(night).some((each) => each.winner === player.id)
  if (won || tournament.byes.includes(player.id)) return 'through'
  if (playing) return 'friendly'
  return player.queued ? 'queued' : 'out'
}

export function isCheckingIn(tournament: Tournament | null): boolean {
  return tournament?.heats.at(-1)?.some((match) => match.stage === 'seating') ?? false
}
