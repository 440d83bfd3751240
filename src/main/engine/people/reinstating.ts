import { LIMITS } from '#shared/limits'
import { isRefusal, refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { retakeSeat } from '../table/interruptions'
import { reenter } from '../tournament/changes'
import { isRunning } from '../tournament/tournament'
import { admit } from './joining'
import { namesake } from './names'
import type { Departed, Player } from './player'

/** Undoes a removal, or puts a beaten player back into the tournament. */
export function reinstate(night: Night, id: string): Outcome {
  const departed = night.departed.get(id)
  const player = departed ? readmit(night, departed) : night.players.get(id)
  if (!player) return refuse('no-such-player')
  if (isRefusal(player)) return player

  const seated = retakeSeat(night, player, (departed ?? player).table)
  if (isRunning(night)) return reenter(night, player, seated)
  return departed || seated ? undefined : refuse('no-tournament')
}

/** On their own phone, and in their old place in the ring. */
function readmit(night: Night, { why, ...player }: Departed): Outcome<Player> {
  const phone = night.devices.get(player.device ?? '')
  if (player.device && !phone) return refuse('no-such-player')
  if (namesake(night.players.all(), player)) return refuse('name-taken')
  if (phone && phone.players.length >= LIMITS.device) return refuse('device-full')
  const admitted = admit(night, player)
  if (!isRefusal(admitted))
    night.players.patch(player.id, { seat: player.seat, joinedAt: player.joinedAt })
  return admitted
}
