import { QUERIES, type QueryType, type Request } from '#shared/protocol/commands'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { holderOfName, objectionTo, type Engine, type ReadonlyNight } from '../engine/index'
import { askLeague } from './league-queries'
import type { JoinLinks } from './network/join-links'
import type { Peer } from './peer'
import type { Presence } from './presence'
import type { Publisher } from './publisher'
import type { React } from './reactions'
import type { Slides } from './web/slides'

export interface Services {
  readonly engine: Engine
  readonly presence: Presence
  readonly publisher: Publisher
  readonly joinLinks: JoinLinks
  readonly react: React
  readonly slides: Slides
}

export type Reply = Outcome<object | void>

/** Gives a command to the engine, and does whatever part of it needs the network. */
export function dispatch(
  { engine, presence, publisher, joinLinks, react, slides }: Services,
  peer: Peer,
  request: Request,
): Reply | Promise<Reply> {
  const { night } = engine
  const { client } = peer
  const objection = objectionTo(night, client, request)
  if (objection) return objection
  if (isQuery(request)) return askLeague(night, request)

  switch (request.type) {
    case 'ping':
      return undefined
    case 'rattle': {
      const player = night.players.get(request.fields.player)
      return player?.table ? publisher.rattle(player.table, player.id) : undefined
    }
    case 'react':
      return react(request.fields)
    case 'take-sound':
      return presence.takeSound(peer, request.fields.on)
    case 'add-slide':
      return slides.addMessage(request.fields.text)
    case 'remove-slide':
      return slides.remove(request.fields.slide)
    case 'console-link': {
      const link = engine.execute(client, request)
      return !link || isRefusal(link) ? link : { url: joinLinks.secureOrigin() + link.url }
    }
    case 'configure':
      if (request.fields.address && !joinLinks.has(request.fields.address))
        return refuse('no-such-address')
      break
    case 'change-code':
      // First, since the step sends the new code to everyone who is listening.
      presence.closeScreens(request.fields.keep ?? [])
  }
  return engine.execute(client, request)
}

function isQuery(request: Request): request is Request<QueryType> {
  return QUERIES.some((type) => type === request.type)
}

/** The other phone whose being online is all that refused a `join` or a `reclaim`. */
export function phoneInTheWay(
  night: ReadonlyNight,
  { identity }: Peer,
  { type, fields }: Request,
  outcome: Reply,
): string | null {
  if ((type !== 'join' && type !== 'reclaim') || !isRefusal(outcome)) return null
  if (outcome.refused !== 'name-taken' && outcome.refused !== 'player-online') return null
  const holder = holderOfName(night, fields.name)
  return holder === identity ? null : holder
}
