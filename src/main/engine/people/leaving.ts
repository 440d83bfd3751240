import { LIMITS } from '#shared/limits'
import type { Night } from '../night'
import { leaveTables, settleLastReveal } from '../table/interruptions'
import { dealtIn } from '../table/table'
import { withdraw } from '../tournament/changes'
import { advanceTournament } from '../tournament/heats'
import { releasePlayer } from './devices'
import { playersOf, type Departed, type Player } from './player'
import { dropReclaims } from './reclaiming'

export function leave(night: Night, player: Player): void {
  // Whoever the room has just seen win has won.
  settleLastReveal(night, player)
  advanceTournament(night)
  depart(night, [player.id], 'left')
}

export function depart(night: Night, ids: readonly string[], why: Departed['why']): void {
  const going = [...new Set(ids)]
  // Each is looked up afresh, since one withdrawal can move the next player to another table.
  for (const id of going) for (const player of playersOf(night, [id])) withdraw(night, player, why)
  const players = playersOf(night, going)
  leaveTables(night, players, why)
  dropReclaims(night, going)
  for (const player of players) {
    night.players.delete(player.id)
    night.departed.set(player.id, { ...player, why })
    night.ballots.delete(player.id)
    if (player.device) releasePlayer(night, player.device, player.id)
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
