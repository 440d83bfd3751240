import { CALLS, COLOURS, EMBLEMS, type Look } from '#shared/looks'
import type { Fields } from '#shared/protocol/commands'
import { refuse, type Outcome } from '#shared/refusals'
import type { Night } from '../night'
import { pick } from '../random'
import type { Player } from '../records/people'
import { preferencesOf } from '../settings'
import { isCrowd, isRudeCall } from './player'

/** The least used colour, with the least used emblem that nobody has on it. */
export function freshLook(night: Night, bot: boolean): Look {
  const looks = night.players.all().map((player) => player.look)
  const colour = leastUsed(
    COLOURS,
    looks.map((look) => look.colour),
  )
  const rivals = looks.filter((look) => look.colour === colour)
  const emblems = (isCrowd(night) ? rivals : looks).map((look) => look.emblem)
  return {
    colour,
    emblem: leastUsed(EMBLEMS, emblems),
    call: bot ? pick(CALLS, night.random) : 'liar',
  }
}

function leastUsed<T>(options: readonly T[], used: readonly T[]): T {
  const counts = options.map(() => 0)
  for (const each of used) counts[options.indexOf(each)]!++
  return options[counts.indexOf(Math.min(...counts))] as T
}

export function dress(night: Night, player: Player, fields: Fields<'dress'>): Outcome {
  const {
    colour = player.look.colour,
    emblem = player.look.emblem,
    call = player.look.call,
  } = fields
  if (fields.call && isRudeCall(call) && !preferencesOf(night).rude) return refuse('call-rude')
  const twin = night.players
    .all()
    .some(({ id, look }) => id !== player.id && look.colour === colour && look.emblem === emblem)
  // A crowd has more players than there are cups.
  if (twin && !isCrowd(night)) return refuse('look-taken')
  return night.players.patch(player.id, { look: { colour, emblem, call } })
}
