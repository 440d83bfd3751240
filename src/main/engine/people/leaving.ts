import { LIMITS } from '#shared/limits'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { Night } from '../night'
import type { Departed, Player } from '../records/people'
import { leaveTables, retakeSeat, settleLastReveal } from '../table/interruptions'
import { dealtIn } from '../table/table'
import { joinGroup, joinTeam } from './circles'
import { releasePlayer } from './devices'
import { admit } from './joining'
import { namesake } from './names'
import { playersOf } from './player'
import { dropReclaims } from './reclaiming'

export function leave(night: Night, player: Player): void {
  // Whoever the room has just seen win has won.
  settleLastReveal(night, player)
  night.format().advance?.({ players: [], ended: [] })
  depart(night, [player.id], 'left')
}

export function depart(night: Night, ids: readonly string[], why: Departed['why']): void {
  const going = [...new Set(ids)]
  // Each is looked up afresh, since one withdrawal can move the next player to another table.
  for (const id of going)
    for (const player of playersOf(night, [id])) night.format().withdraw?.(player, why)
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
    ...night.events.all().flatMap(({ carried }) => carried?.totals.map((it) => it.player) ?? []),
    ...night.results.all().flatMap(({ seats }) => seats.map((seat) => seat.player)),
  ])
  const forgettable = night.departed.all().filter(({ id }) => !named.has(id))
  for (const { id } of forgettable.slice(0, excess)) {
    night.departed.delete(id)
    night.links.delete(id)
  }
}

/** Undoes a removal, or puts a beaten player back into the event. */
export function reinstate(night: Night, id: string): Outcome {
  const departed = night.departed.get(id)
  const player = departed ? readmit(night, departed) : night.players.get(id)
  if (!player) return refuse('no-such-player')
  if (isRefusal(player)) return player

  const seated = retakeSeat(night, player, (departed ?? player).table)
  const { stage, reinstate } = night.format()
  if (reinstate && stage() === 'running') return reinstate(player, seated)
  return departed || seated ? undefined : refuse('no-tournament')
}

/** On their own phone, in their old place in the ring, and with their team and group. */
function readmit(night: Night, player: Departed): Outcome<Player> {
  const phone = night.devices.get(player.device)
  if (player.device && !phone) return refuse('no-such-player')
  if (namesake(night.players.all(), player)) return refuse('name-taken')
  if (phone && phone.players.length >= LIMITS.device) return refuse('device-full')
  const { id, name, readings, level, device, look } = player
  const admitted = admit(night, { id, name, readings, level, device, look })
  if (isRefusal(admitted)) return admitted
  night.players.patch(player.id, { seat: player.seat, joinedAt: player.joinedAt })
  // Either may have filled up meanwhile, and they are then back without it.
  if (player.team) joinTeam(night, admitted, player.team)
  if (player.group) joinGroup(night, admitted, player.group)
  return admitted
}
