import {
  LAPTOP_COMMANDS,
  PHONE_COMMANDS,
  PLAYER_COMMANDS,
  STAFF_COMMANDS,
} from '#shared/protocol/commands'
import { isRefusal, refuse, type Refusal } from '#shared/refusals'
import * as steps from '../engine/index'
import type { Engine, HostStep, Night, Outcome } from '../engine/index'
import { askLeague, isLeagueQuery, type LeagueQuery } from './league-queries'
import type { Directions } from './network/directions'
import type { Request } from './parsing'
import type { Peer } from './peer'
import type { Presence } from './presence'
import type { Publisher } from './publisher'
import { newSecret } from './secrets'

export interface Services {
  readonly engine: Engine
  readonly presence: Presence
  readonly publisher: Publisher
  readonly directions: Directions
}

export type Carried = Outcome<object | void>
type Only<Types> = Extract<Request, { type: Types }>

function isAmong<Group extends object>(
  group: Group,
  request: Request,
): request is Only<keyof Group> {
  return request.type in group
}

/** Checks that the sender may give this command, then runs it as one step. */
export function dispatch(
  services: Services,
  peer: Peer,
  request: Request,
): Carried | Promise<Carried> {
  const { engine } = services
  const { viewer } = peer
  if (request.type === 'ping') return undefined

  if (isAmong(PLAYER_COMMANDS, request)) {
    const player = engine.night.players.get(request.fields.player)
    if (viewer.role !== 'phone' || player?.device !== viewer.device) return refuse('not-yours')
    if (request.type === 'rattle')
      return player.table ? services.publisher.rattle(player.table, player.id) : undefined
    const step = steps.PLAYER_STEPS[request.type]
    return engine.run(() => step(engine.night, player, request.fields as never))
  }
  if (isAmong(PHONE_COMMANDS, request)) {
    if (viewer.role !== 'phone') return refuse('phone-only')
    return engine.run(() => phoneStep(engine.night, viewer.device, request))
  }
  const objection = hostObjection(engine.night, peer, request)
  if (objection) return objection
  if (isLeagueQuery(request)) return askLeague(engine.night, request)
  // First, since the step sends the new code to everyone who is listening.
  if (request.type === 'change-code') services.presence.closeScreens(request.fields.keep ?? [])
  const sender = viewer.role === 'phone' ? viewer.device : null
  return engine.run(() => hostStep(services, request, sender))
}

/** The other phone whose being online is all that refused a `join` or a `reclaim`. */
export function phoneInTheWay(
  night: Night,
  { identity }: Peer,
  { type, fields }: Request,
  outcome: Carried,
): string | null {
  if ((type !== 'join' && type !== 'reclaim') || !isRefusal(outcome)) return null
  if (outcome.refused !== 'name-taken' && outcome.refused !== 'player-online') return null
  const holder = steps.holderOfName(night, fields.name)
  return holder === identity ? null : holder
}

type HostRequest = Only<HostStep | keyof typeof STAFF_COMMANDS | keyof typeof LAPTOP_COMMANDS>

function hostObjection(
  night: Night,
  { viewer, identity }: Peer,
  { type }: HostRequest,
): Refusal | null {
  const unconfirmed = viewer.role === 'console' && !night.consoles.get(identity ?? '')?.confirmed
  if (unconfirmed || !steps.mayHost(night, viewer)) return refuse('host-only')
  if (type in LAPTOP_COMMANDS && viewer.role !== 'host') return refuse('laptop-only')
  return type in STAFF_COMMANDS && viewer.role === 'phone' ? refuse('laptop-only') : null
}

function phoneStep(
  night: Night,
  device: string,
  { type, fields }: Only<keyof typeof PHONE_COMMANDS>,
): Carried {
  switch (type) {
    case 'join':
      return steps.join(night, device, fields.name)
    case 'reclaim':
      return steps.askToReclaim(night, device, fields.name)
    case 'withdraw-reclaim':
      return night.reclaims.delete(device)
    case 'secure': {
      const { secret, hash } = newSecret()
      steps.issueTicket(night, device, hash)
      return { ticket: secret }
    }
  }
}

function hostStep(
  { engine: { night }, directions }: Services,
  { type, fields }: Exclude<HostRequest, LeagueQuery>,
  sender: string | null,
): Carried {
  switch (type) {
    case 'delete-night':
      return steps.deleteEntry(night, fields.night)
    case 'rename-person':
      return steps.renamePerson(night, fields)
    case 'split-person':
      return steps.splitPerson(night, fields)
    case 'new-season':
      return steps.newSeason(night, fields.name)
    case 'merge-people':
      return steps.mergePeople(night, fields.keep, fields.merge)
    case 'delete-person':
      return steps.deletePerson(night, fields.person)

    case 'console-link': {
      const { secret, hash } = newSecret()
      steps.inviteConsole(night, hash)
      return { url: `${directions.secureOrigin()}/console#ticket=${secret}` }
    }
    case 'confirm-console':
      return steps.confirmConsole(night, fields.console)
    case 'revoke-console':
      return steps.revokeConsole(night, fields.console)

    default:
      if (type === 'configure' && fields.address && !directions.has(fields.address))
        return refuse('no-such-address')
      return steps.HOST_STEPS[type](night, fields as never, sender)
  }
}
