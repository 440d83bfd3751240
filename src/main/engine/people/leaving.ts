import { LIMITS } from '#shared/limits'
import type { Night } from '../night'
import { leaveTable } from '../table/interruptions'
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

/**
 * Keeps those whom a table names, and guests with a score. A tournament keeps everyone, to be
 * reinstated, up to a night's worth.
 */
export function forgetDeparted(night: Night): void {
  const excess = night.departed.size - (night.tournament.value ? LIMITS.night : 0)
  if (excess <= 0) return
  const named = new Set([
    ...night.tables.all().flatMap((table) => dealtIn(night, table)),
    ...(night.tournament.value?.heats.flat().flatMap((match) => match.players) ?? []),
  ])
  const forgettable = night.departed
    .all()
    .filter(({ id, device }) => !named.has(id) && !(device && night.scores.get(id)))
  for (const { id } of forgettable.slice(0, excess)) {
    night.departed.delete(id)
    night.scores.delete(id)
  }
}
