import type { Night } from '../night'
import type { Player } from '../records/people'
import { preferencesOf } from '../settings'
import { leaveTables } from './interruptions'

/** Sends a player to a table, away from any game that they are in. */
export function callTo(night: Night, player: Player, table: number): void {
  if (player.table !== table) leaveTables(night, [player], 'left')
  const called = player.device !== null && preferencesOf(night).pace !== 'instant'
  night.players.patch(player.id, { table, called, queued: false })
}
