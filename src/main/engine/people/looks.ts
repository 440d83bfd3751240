import { CALLS, COLOURS, EMBLEMS, type Look } from '#shared/looks'
import type { Fields } from '#shared/protocol/commands'
import { refuse, type Outcome } from '#shared/refusals'
import { lastLook, noteLook } from '../league/person-links'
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
  const look = { colour, emblem, call }
  if (isTaken(night, player, look)) return refuse('look-taken')
  night.players.patch(player.id, { look })
  return noteLook(night, { ...player, look })
}

/** A crowd has more players than there are cups, so there they may be shared. */
function isTaken(night: Night, player: Player, { colour, emblem }: Look): boolean {
  const isTwin = ({ id, look }: Player): boolean =>
    id !== player.id && look.colour === colour && look.emblem === emblem
  return !isCrowd(night) && night.players.all().some(isTwin)
}

/** Gives a guest who is known for sure their old cup. If someone has it, they keep the hat. */
export function restoreLook(night: Night, guest: Player): void {
  const link = night.links.get(guest.id)
  const old = link?.by === 'name' ? undefined : lastLook(night, link?.person)
  const look =
    old && [old, { ...old, colour: guest.look.colour }].find((it) => !isTaken(night, guest, it))
  if (look) night.players.patch(guest.id, { look })
}
