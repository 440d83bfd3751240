import type { Night } from '../night'
import { leaveTable } from '../table/rounds'
import { dealtIn } from '../table/table'
import { withdraw } from '../tournament/placing'
import { releasePlayer } from './devices'
import type { Player } from './player'
import { dropReclaims } from './reclaiming'

export function depart(night: Night, player: Player): void {
  leaveTable(night, player)
  night.players.delete(player.id)
  night.departed.set(player.id, player)
  night.ballots.delete(player.id)
  if (player.device) releasePlayer(night, player.device, player.id)
  dropReclaims(night, [player.id])
  withdraw(night, player.id)
  forgetDeparted(night)
}

/** Keeps those whom a table or the tournament names, and guests with a score. */
export function forgetDeparted(night: Night): void {
  if (night.tournament.value || night.departed.size === 0) return
  const named = night.tables.all().flatMap((table) => dealtIn(night, table))
  for (const { id, device } of night.departed.all()) {
    if (named.includes(id) || (device && night.scores.get(id))) continue
    night.departed.delete(id)
    night.scores.delete(id)
  }
}
