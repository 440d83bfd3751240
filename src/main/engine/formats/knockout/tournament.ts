import * as v from 'valibot'
import { Match, type Entry } from '#shared/protocol/tournament'
import { flag, id, ids, time, whole, type Parsed } from '#shared/schema'
import type { Cell } from '../../ledger'
import type { Night } from '../../night'
import { Lineup } from '../../records/games'
import type { Player } from '../../records/people'
import { isInPlay } from '../../table/table'

export const Tournament = v.object({
  event: id,
  lineup: Lineup,
  tableSize: whole,
  finishBy: v.nullable(time),
  stage: v.picklist(['heat', 'break', 'over']),
  /** The last is the current one. A player is in at most one match of a heat. */
  heats: v.array(v.array(Match)),
  final: flag,
  /** The final waits for the host, because no finalist came. */
  held: flag,
  /** Left or were removed. If they come back, only the host can put them in again. */
  withdrawn: ids,
  /** Reinstated straight into the next heat. */
  byes: ids,
  champion: v.nullable(id),
})
export type Tournament = Parsed<typeof Tournament>

export type KnockoutNight = Night & { readonly tournament: Cell<Tournament | null> }

export function currentHeat(night: KnockoutNight): readonly Match[] {
  return night.tournament.value?.heats.at(-1) ?? []
}

export function setHeat(night: KnockoutNight, heat: readonly Match[]): void {
  const earlier = night.tournament.value?.heats.slice(0, -1) ?? []
  night.tournament.patch({ heats: [...earlier, heat] })
}

export function matchAt(night: KnockoutNight, table: number | null): Match | undefined {
  return currentHeat(night).find((match) => match.table === table)
}

export function matchOf(night: KnockoutNight, player: string): Match | undefined {
  return currentHeat(night).find((match) => match.players.includes(player))
}

export function patchMatch(night: KnockoutNight, table: number, fields: Partial<Match>): void {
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

export function isRunning(night: KnockoutNight): boolean {
  return (night.tournament.value?.stage ?? 'over') !== 'over'
}

export function entryOf(night: KnockoutNight, player: Player): Entry | null {
  const tournament = night.tournament.value
  if (!tournament) return null
  const match = matchAt(night, player.table)
  const drawn = match?.players.includes(player.id) ? match : undefined
  const playing = isInPlay(night, player)
  if (drawn?.stage === 'seating' || (drawn?.stage === 'playing' && playing)) {
    return player.called ? 'called' : 'seated'
  }
  const won = currentHeat(night).some((each) => each.winner === player.id)
  if (won || tournament.byes.includes(player.id)) return 'through'
  if (playing) return 'friendly'
  return player.queued ? 'queued' : 'out'
}

export function isCheckingIn(tournament: Tournament | null): boolean {
  if (tournament?.held) return false
  return tournament?.heats.at(-1)?.some((match) => match.stage === 'seating') ?? false
}
