import { LIMITS } from '#shared/limits'
import type { Match } from '#shared/protocol/tournament'
import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { playersOf, type Departed, type Player } from '../people/player'
import { preferencesOf } from '../settings'
import { leaveTable } from '../table/interruptions'
import {
  currentHeat,
  entryOf,
  isRunning,
  matchAt,
  openMatch,
  patchMatch,
  setHeat,
} from './tournament'

/** Sends a player to a table, away from any game that they are in. */
export function callTo(night: Night, player: Player, table: number): void {
  if (player.table !== table) leaveTable(night, player, 'left')
  const called = player.device !== null && preferencesOf(night).pace !== 'instant'
  night.players.patch(player.id, { table, called, queued: false })
}

/** Emptiest first. */
function tablesWithRoom(night: Night): Match[] {
  return currentHeat(night)
    .filter((match) => match.stage === 'seating' && match.players.length < LIMITS.table)
    .sort((a, b) => a.players.length - b.players.length)
}

/** Beside whoever shares their phone if possible, or else at the emptiest table. */
function tableFor(night: Night, player: Player): Match | undefined {
  const open = tablesWithRoom(night)
  const mates = night.devices.get(player.device ?? '')?.players ?? []
  return open.find((match) => match.players.some((id) => mates.includes(id))) ?? open[0]
}

function place(night: Night, player: Player, table: number): void {
  const from = currentHeat(night).find((match) => match.players.includes(player.id))
  if (from) strike(night, from, player.id)
  patchMatch(night, table, { players: [...(matchAt(night, table)?.players ?? []), player.id] })
  callTo(night, player, table)
  if (from) rehouseLonePlayer(night, from.table)
}

function strike(night: Night, match: Match, player: string): void {
  patchMatch(night, match.table, { players: match.players.filter((id) => id !== player) })
}

/** With no other table to go to, a player left alone gets a bye. */
function rehouseLonePlayer(night: Night, table: number): void {
  const match = matchAt(night, table)
  const other = tablesWithRoom(night).find((each) => each.table !== table)
  if (match?.stage !== 'seating' || match.players.length > 1 || !other) return
  setHeat(
    night,
    currentHeat(night).filter((each) => each !== match),
  )
  for (const player of playersOf(night, match.players)) place(night, player, other.table)
}

function without(ids: readonly string[], gone: string): readonly string[] {
  return ids.includes(gone) ? ids.filter((id) => id !== gone) : ids
}

function isStillIn(night: Night, player: Player): boolean {
  const entry = entryOf(night, player)
  return entry === 'called' || entry === 'seated' || entry === 'through'
}

/** Takes away any seat to come. Someone removed while still in loses their place as well. */
export function withdraw(night: Night, player: Player, why: Departed['why']): void {
  const tournament = night.tournament.value
  if (!tournament || !isRunning(night)) return
  const { id } = player
  const event = night.events.get(tournament.event)
  if (event && why === 'removed' && isStillIn(night, player))
    night.events.patch(event.id, { disqualified: [...event.disqualified, id] })

  const match = currentHeat(night).find((each) => each.players.includes(id))
  // Someone who leaves before the first deal has lost nothing, and may sign up again.
  const unstarted = tournament.heats.length === 1 && (match?.stage ?? 'seating') === 'seating'
  const entered = match !== undefined || tournament.byes.includes(id)
  if (why === 'removed' || (entered && !unstarted))
    night.tournament.patch({ withdrawn: [...without(tournament.withdrawn, id), id] })
  night.tournament.patch({ byes: without(tournament.byes, id) })
  if (match?.winner === id) patchMatch(night, match.table, { winner: null })
  if (match?.stage !== 'seating') return
  strike(night, match, id)
  rehouseLonePlayer(night, match.table)
}

function pardon(night: Night, player: string): void {
  const tournament = night.tournament.value
  const event = night.events.get(tournament?.event ?? '')
  if (!tournament || !event) return
  night.tournament.patch({ withdrawn: without(tournament.withdrawn, player) })
  night.events.patch(event.id, { disqualified: without(event.disqualified, player) })
}

/**
 * Back in the seat that they had (`seated`) or had won, or else at a table that is still seating,
 * or else straight into the next heat.
 */
export function reenter(night: Night, player: Player, seated: boolean): Outcome {
  const { id } = player
  const { final, byes = [], withdrawn = [] } = night.tournament.value ?? {}
  const drawn = currentHeat(night).find((match) => match.players.includes(id))
  pardon(night, id)
  if (seated && drawn?.stage === 'playing') return undefined
  if (isStillIn(night, player)) return refuse('still-in')
  if (drawn?.places[0]?.includes(id)) return patchMatch(night, drawn.table, { winner: id })

  const match = tableFor(night, player)
  if (match) return place(night, player, match.table)
  // Too late for a seat, but a removal can still be undone.
  if (final) return withdrawn.includes(id) ? undefined : refuse('final-running')
  night.players.patch(id, { queued: false })
  return night.tournament.patch({ byes: [...byes, id] })
}

export function move(night: Night, player: Player, table: number): Outcome {
  const tournament = night.tournament.value
  const match = matchAt(night, table)
  if (!tournament) return refuse('no-tournament')
  if (match?.stage !== 'seating') return refuse('table-not-seating')
  if (match.players.includes(player.id)) return undefined
  if (match.players.length >= LIMITS.table) return refuse('table-full')
  if (currentHeat(night).some((each) => each.winner === player.id)) return refuse('still-in')
  night.tournament.patch({ byes: without(tournament.byes, player.id) })
  pardon(night, player.id)
  return place(night, player, table)
}

/** A latecomer plays if the first heat is still seating, and otherwise joins the final's jury. */
export function placeLatecomer(night: Night, player: Player): void {
  const tournament = night.tournament.value
  if (!tournament || tournament.withdrawn.includes(player.id)) return
  const hasPlayed = currentHeat(night).some((match) => match.players.includes(player.id))
  const inTime = tournament.heats.length === 1 && !hasPlayed
  if (inTime) makeRoom(night)
  const match = inTime ? tableFor(night, player) : undefined
  if (!match) return
  place(night, player, match.table)
  if (match.players.length > tournament.tableSize) splitOffLatecomers(night, match.table)
}

function makeRoom(night: Night): void {
  for (const { stage, table } of currentHeat(night))
    if (stage === 'seating' && tablesWithRoom(night).length === 0) splitOffLatecomers(night, table)
}

/** A table that is full, or two over its size, sends its newest pair to open another. */
function splitOffLatecomers(night: Night, table: number): void {
  const players = playersOf(night, matchAt(night, table)?.players ?? [])
  const pair = players.slice(-2)
  const partsAPhone = pair.some(
    ({ device }) => device && players.slice(0, -2).some((other) => other.device === device),
  )
  if (partsAPhone) return
  const inUse = [
    ...currentHeat(night).map((match) => match.table),
    ...night.tables.all().map((each) => each.number),
  ]
  const spare = Math.max(...inUse) + 1
  setHeat(night, [...currentHeat(night), openMatch(spare, [])])
  night.tournament.patch({ final: false, held: false })
  for (const player of pair) place(night, player, spare)
}
