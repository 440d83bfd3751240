import { LIMITS } from '#shared/limits'
import { isRefusal, refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { admit, namesake } from '../people/joining'
import type { Player } from '../people/player'
import { place, tableFor } from './placing'
import { entryOf, isRunning } from './tournament'

/** At a table that is still seating, or else straight into the next heat. */
export function reinstate(night: Night, id: string): Outcome {
  const tournament = night.tournament.value
  if (!tournament || !isRunning(night)) return refuse('no-tournament')
  const present = night.players.get(id)
  const player = present ?? readmit(night, id)
  if (isRefusal(player)) return player

  const entry = entryOf(night, player)
  if (entry === 'called' || entry === 'seated' || entry === 'through') {
    return present ? refuse('still-in') : undefined
  }
  const match = tableFor(night, player)
  if (match) return place(night, player, match.table)
  if (tournament.final) return refuse('final-running')
  night.players.patch(id, { queued: false })
  return night.tournament.patch({ byes: [...tournament.byes, id] })
}

function readmit(night: Night, id: string): Outcome<Player> {
  const player = night.departed.get(id)
  const phone = night.devices.get(player?.device ?? '')
  if (!player || (player.device && !phone)) return refuse('no-such-player')
  if (namesake(night.players.all(), player)) return refuse('name-taken')
  if (phone && phone.players.length >= LIMITS.device) return refuse('device-full')
  return admit(night, player)
}
