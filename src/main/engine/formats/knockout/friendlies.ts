import { tableCount } from '#shared/heats'
import { refuse, type Outcome } from '#shared/refusals'
import type { Player } from '../../records/people'
import { deal } from '../../table/dealing'
import { clearTables } from '../../table/finishing'
import { liveTable } from '../../table/table'
import { currentHeat, entryOf, isRunning, matchAt, type KnockoutNight } from './tournament'

export function queueForFriendly(night: KnockoutNight, player: Player, on: boolean): Outcome {
  if (!isRunning(night)) return refuse('no-tournament')
  if (night.tournament.value?.final) return refuse('final-running')
  const entry = entryOf(night, player)
  if (entry !== 'out' && entry !== 'queued') return refuse('still-in')
  return night.players.patch(player.id, { queued: on })
}

/** Seats this player with as many of the queue as fit. */
export function startFriendly(night: KnockoutNight, starter: Player): Outcome {
  const tournament = night.tournament.value
  const refusal = queueForFriendly(night, starter, true)
  if (refusal || !tournament) return refusal
  const rivals = night.players.all().filter((player) => player.queued && player.id !== starter.id)
  if (rivals.length === 0) return refuse('too-few')

  const table = freeTable(night)
  // Its winner may still be looking at the result, but must not be taken for a friendly's player.
  clearTables(night, [{ number: table }])
  const players = [starter, ...rivals].slice(0, tournament.tableSize)
  return deal(night, table, tournament.lineup, players, null)
}

/** The next heat takes the lowest numbers, so a friendly game stays clear of them. */
function freeTable(night: KnockoutNight): number {
  const { tableSize = 2, byes = [] } = night.tournament.value ?? {}
  let table = tableCount(currentHeat(night).length + byes.length, tableSize) + 1
  while (liveTable(night, table) || (matchAt(night, table)?.stage ?? 'done') !== 'done') table++
  return table
}
