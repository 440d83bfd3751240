import { LIMITS } from '#shared/limits'
import type { Night } from '../night'
import { leaveTable } from '../table/interruptions'
import { dealtIn } from '../table/table'
import { withdraw } from '../tournament/placing'
import { releasePlayer } from './devices'
import type { Departed, Player } from './player'
import { dropReclaims } from './reclaiming'

export function depart(night: Night, players: readonly Player[], why: Departed['why']): void {
  for (const { id } of players) {
    // An earlier departure may have moved this player to another table.
    const player = night.players.get(id)
    if (!player) continue
    withdraw(night, player, why)
    leaveTable(night, player, why)
    night.players.delete(id)
    night.departed.set(id, { ...player, why })
    night.ballots.delete(id)
    dropReclaims(night, [id])
    if (player.device) releasePlayer(night, player.device, id)
  }
  forgetDeparted(night)
}

/** Keeps a night's worth, to be reinstated, and beyond that everyone whom a game names. */
function forgetDeparted(night: Night): void {
  const excess = night.departed.size - LIMITS.night
  if (excess <= 0) return
  const named = new Set([
    ...night.tables.all().flatMap((table) => dealtIn(night, table)),
    ...(night.tournament.value?.heats.flat().flatMap((match) => match.players) ?? []),
    ...night.events.all().flatMap(({ carried }) => carried?.totals.map((it) => it.player) ?? []),
    ...night.results.all().flatMap(({ seats }) => seats.map((seat) => seat.player)),
  ])
  const forgettable = night.departed.all().filter(({ id }) => !named.has(id))
  for (const { id } of forgettable.slice(0, excess)) {
    night.departed.delete(id)
    night.links.delete(id)
  }
}
