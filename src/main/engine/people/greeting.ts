import type { HelloFields } from '#shared/protocol/commands'
import type { Welcome } from '#shared/protocol/messages'
import { isRefusal, refuse, type Outcome, type Reason, type Refusal } from '#shared/refusals'
import { lastLook, ownerOfPhone } from '../league/person-links'
import type { Night, ReadonlyNight } from '../night'
import type { Device } from '../records/people'
import { isRoomCode } from '../settings'
import type { Client } from './clients'
import { admitConsole } from './consoles'
import { addDevice, findDevice, redeemTicket } from './devices'
import { welcomeBack } from './reclaiming'

/** A connection that has yet to say who it is. */
export interface Visitor {
  readonly address: string
  /** It came over HTTPS. */
  readonly secure: boolean
  /** Nobody on the Wi-Fi can have read what it sent. */
  readonly private: boolean
  /** Its address has guessed wrong too often of late. */
  readonly mustWait: boolean
}

export interface Admission {
  readonly client: Client
  readonly welcome: Omit<Welcome, 'now'>
}

type Hello<Role> = Extract<HelloFields, { role: Role }>

export function greet(night: Night, visitor: Visitor, hello: HelloFields): Outcome<Admission> {
  const { hash } = night.secrets
  switch (hello.role) {
    case 'phone':
      return greetPhone(night, visitor, hello)
    case 'screen':
      return checkCode(night, visitor, hello.room) ?? { client: { role: 'screen' }, welcome: {} }
    case 'host':
      if (!visitor.private) return refuse('needs-tls')
      // Hashes are compared, so that the time taken says nothing of the key.
      return hash(hello.key) === hash(night.settings.value.hostKey)
        ? { client: { role: 'host' }, welcome: {} }
        : wrong(visitor, 'wrong-key')
    case 'console':
      return visitor.secure ? greetConsole(night, visitor, hello) : refuse('needs-tls')
  }
}

function wrong({ mustWait }: Visitor, reason: Reason): Refusal {
  return refuse(mustWait ? 'too-many-tries' : reason)
}

/** Only a room code is short enough to guess, so only a right one waits for a neighbour's misses. */
function checkCode(night: ReadonlyNight, visitor: Visitor, code: string): Refusal | null {
  return visitor.mustWait || !isRoomCode(night, code) ? wrong(visitor, 'wrong-room') : null
}

function greetPhone(
  night: Night,
  visitor: Visitor,
  { room, token, ticket }: Hello<'phone'>,
): Outcome<Admission> {
  const admit = (device: Device, token: string): Admission => {
    welcomeBack(night, device, visitor.address)
    const owner = ownerOfPhone(night, device)
    const known = { knownAs: owner?.name, knownLook: lastLook(night, owner?.id) }
    const welcome = { token, players: device.players, ...known }
    return { client: { role: 'phone', device: device.id }, welcome }
  }

  const { create, hash } = night.secrets
  const fresh = create()
  const moved = ticket && visitor.secure ? redeemTicket(night, ticket, hash(fresh)) : null
  if (moved) return admit(moved, fresh)

  const given = token ? hash(token) : null
  const known = given ? findDevice(night, given) : null
  if (isRefusal(known)) return known
  if (known && token && !known.lapsed) return admit(known, token)

  const refusal = checkCode(night, visitor, room)
  if (refusal) return refusal
  if (night.room.value.locked) return refuse('locked')
  if (known && token) return admit(known, token)
  return admit(addDevice(night, hash(fresh), given), fresh)
}

function greetConsole(night: Night, visitor: Visitor, hello: Hello<'console'>): Outcome<Admission> {
  const token = (hello.ticket && admitConsole(night, hello.ticket)) || hello.token
  const known = token && night.consoles.all().find((it) => it.token === night.secrets.hash(token))
  if (!known) return wrong(visitor, 'link-spent')
  const welcome = { token, pin: known.confirmed ? undefined : known.pin }
  return { client: { role: 'console', console: known.id }, welcome }
}
