import { tablesWithRoom } from '#shared/heats'
import type { Match } from '#shared/protocol/tournament'
import { heldBy } from '../../people/devices'
import { playersOf } from '../../people/player'
import type { Player } from '../../records/people'
import { callTo } from '../../table/calling'
import {
  currentHeat,
  matchAt,
  matchOf,
  openMatch,
  patchMatch,
  setHeat,
  type KnockoutNight,
} from './tournament'

/** Emptiest first. */
function openTables(night: KnockoutNight): Match[] {
  return tablesWithRoom(currentHeat(night)).sort((a, b) => a.players.length - b.players.length)
}

/** Beside whoever shares their phone if possible, or else at the emptiest table. */
export function tableFor(night: KnockoutNight, player: Player): Match | undefined {
  const open = openTables(night)
  const mates = heldBy(night, player.device)
  return open.find((match) => match.players.some((id) => mates.includes(id))) ?? open[0]
}

export function place(night: KnockoutNight, player: Player, table: number): void {
  const from = matchOf(night, player.id)
  if (from) unseat(night, from, player.id)
  patchMatch(night, table, { players: [...(matchAt(night, table)?.players ?? []), player.id] })
  callTo(night, player, table)
  if (from) rehouseLonePlayer(night, from.table)
}

export function unplace(night: KnockoutNight, match: Match, player: string): void {
  unseat(night, match, player)
  rehouseLonePlayer(night, match.table)
}

function unseat(night: KnockoutNight, match: Match, player: string): void {
  patchMatch(night, match.table, { players: match.players.filter((id) => id !== player) })
}

/** With no other table to go to, a player left alone gets a bye. */
function rehouseLonePlayer(night: KnockoutNight, table: number): void {
  const match = matchAt(night, table)
  const other = openTables(night).find((each) => each.table !== table)
  if (match?.stage !== 'seating' || match.players.length > 1 || !other) return
  setHeat(
    night,
    currentHeat(night).filter((each) => each !== match),
  )
  for (const player of playersOf(night, match.players)) place(night, player, other.table)
}

/** A latecomer plays if the first heat is still seating, and otherwise joins the final's jury. */
export function placeLatecomer(night: KnockoutNight, player: Player): void {
  const tournament = night.tournament.value
  if (!tournament || tournament.withdrawn.includes(player.id)) return
  const hasPlayed = matchOf(night, player.id) !== undefined
  const inTime = tournament.heats.length === 1 && !hasPlayed
  if (inTime) makeRoom(night)
  const match = inTime ? tableFor(night, player) : undefined
  if (!match) return
  place(night, player, match.table)
  if (match.players.length > tournament.tableSize) splitOffLatecomers(night, match.table)
}

function makeRoom(night: KnockoutNight): void {
  for (const { stage, table } of currentHeat(night))
    if (stage === 'seating' && openTables(night).length === 0) splitOffLatecomers(night, table)
}

/** A table that is full, or two over its size, sends its newest pair to open another. */
function splitOffLatecomers(night: KnockoutNight, table: number): void {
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
