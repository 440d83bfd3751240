// Finding a seat in a round that has begun.

import { LIMITS } from '#shared/limits'
import { idsOf, isAway } from '../../people/player'
import type { Player } from '../../records/people'
import { callTo } from '../../table/calling'
import { joinLate, seatedOrJoining } from '../../table/latecomers'
import { dealtIn, HOME_TABLE, isInPlay, liveTable, liveTables } from '../../table/table'
import type { Rounds, RoundsNight } from './rounds'
import { companionsOf, dealTable, smallestTable } from './seating'

/** How long a newcomer who has not checked in is taken to be walking over. */
const ON_THE_WAY = 120_000

function isWaiting(night: RoundsNight, player: Player): boolean {
  return !isAway(player) && !player.finishedAt && !isInPlay(night, player)
}

/** Newcomers on their way count too, or a coachload would all be sent to one table. */
function headsAt(night: RoundsNight, table: number): Player[] {
  const all = night.find.playersByTable(table)
  return all.filter((player) => !player.called || player.joinedAt > night.now() - ON_THE_WAY)
}

/** Until half-time: their own table if it is playing, and otherwise the smallest. */
export function seatLate(night: RoundsNight, rounds: Rounds, player: Player): void {
  if (rounds.closed || !isWaiting(night, player)) return
  const own = liveTable(night, player.table)
  if (own && seatedOrJoining(night, own).includes(player.id)) return
  if (own && seatedOrJoining(night, own).length < LIMITS.table)
    return joinLate(night, own, player.id)

  const open = liveTables(night)
    .filter((table) => seatedOrJoining(night, table).length < LIMITS.table)
    .map(({ number }) => [number, headsAt(night, number)] as const)
  const companions = companionsOf(night, rounds, player)
  const besideThem = open.filter(([number]) =>
    [...companions].some((id) => night.players.get(id)?.table === number),
  )
  const table = liveTable(night, smallestTable(besideThem) ?? smallestTable(open) ?? null)
  if (!table) return dealStragglers(night, rounds, player)

  const deserted = night.tables.get(player.table)
  const played = deserted !== undefined && dealtIn(night, deserted).includes(player.id)
  callTo(night, player, table.number)
  // Someone who has checked in at one table is not asked again at the next.
  if (player.table !== null) night.players.patch(player.id, { called: false })
  if (!night.players.get(player.id)?.called) joinLate(night, table, player.id, played)
}

/** With no game to join, the first two to turn up start one. */
function dealStragglers(night: RoundsNight, rounds: Rounds, player: Player): void {
  const waiting = night.players
    .all()
    .filter((each) => isWaiting(night, each) && !liveTable(night, each.table))
  let number = player.table ?? HOME_TABLE
  while (night.tables.get(number)) number++
  if (waiting.length > 1) dealTable(night, rounds, number, idsOf(waiting).slice(0, LIMITS.table))
}
