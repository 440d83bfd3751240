import type { HelloFields } from '#shared/protocol/commands'
import type { Welcome } from '#shared/protocol/messages'
import { isRefusal, refuse, type Reason, type Refusal } from '#shared/refusals'
import {
  addDevice,
  admitConsole,
  findDevice,
  isRoomCode,
  ownerOfPhone,
  redeemTicket,
  welcomeBack,
  type Device,
  type Night,
  type Outcome,
  type Viewer,
} from '../engine/index'
import type { Guesses } from './limits'
import { hashOf, newSecret, sameSecret } from './secrets'
import { isPrivate, type Source } from './transports/link'

export interface Admission {
  readonly viewer: Viewer
  readonly identity: string | null
  readonly welcome: Omit<Welcome, 'now'>
}

type Hello<Role> = Extract<HelloFields, { role: Role }>

/** Checks a secret, and counts a miss against the address. */
type Check = (right: boolean, reason: Reason) => Refusal | null

function checkFor(guesses: Guesses, { address }: Source): Check {
  return (right, reason) => {
    // Only a room code is short enough to guess, so a right key never waits for a neighbour's misses.
    if (right && reason !== 'wrong-room') return null
    if (guesses.mustWait(address)) return refuse('too-many-tries')
    if (right) return null
    guesses.noteWrong(address)
    return refuse(reason)
  }
}

/** Decides who a connection is. It writes to the night, so it runs as a step. */
export function greet(
  night: Night,
  guesses: Guesses,
  source: Source,
  hello: HelloFields,
): Outcome<Admission> {
  const check = checkFor(guesses, source)
  const anonymous = (role: 'screen' | 'host'): Admission => ({
    viewer: { role },
    identity: null,
    welcome: {},
  })
  switch (hello.role) {
    case 'phone':
      return greetPhone(night, check, source, hello)
    case 'screen':
      return check(isRoomCode(night, hello.room), 'wrong-room') ?? anonymous('screen')
    case 'host':
      if (!isPrivate(source)) return refuse('needs-tls')
      return (
        check(sameSecret(hello.key, night.settings.value.hostKey), 'wrong-key') ?? anonymous('host')
      )
    case 'console':
      return source.secure ? greetConsole(night, check, hello) : refuse('needs-tls')
  }
}

function greetPhone(
  night: Night,
  check: Check,
  source: Source,
  { room, token, ticket }: Hello<'phone'>,
): Outcome<Admission> {
  const admit = (device: Device, token: string): Admission => {
    welcomeBack(night, device, source.address)
    const knownAs = ownerOfPhone(night, device)?.name
    const welcome = { token, players: device.players, knownAs }
    return { viewer: { role: 'phone', device: device.id }, identity: device.id, welcome }
  }

  const fresh = newSecret()
  const moved = ticket && source.secure ? redeemTicket(night, hashOf(ticket), fresh.hash) : null
  if (moved) return admit(moved, fresh.secret)

  const hash = token ? hashOf(token) : null
  const known = hash ? findDevice(night, hash) : null
  if (isRefusal(known)) return known
  if (known && token && !known.lapsed) return admit(known, token)

  const refusal = check(isRoomCode(night, room), 'wrong-room')
  if (refusal) return refusal
  if (night.room.value.locked) return refuse('locked')
  if (known && token) return admit(known, token)
  return admit(addDevice(night, fresh.hash, hash), fresh.secret)
}

function greetConsole(
  night: Night,
  check: Check,
  { token, ticket }: Hello<'console'>,
): Outcome<Admission> {
  const fresh = newSecret()
  const admitted = ticket ? admitConsole(night, hashOf(ticket), fresh.hash) : null
  const known =
    admitted ?? night.consoles.all().find((each) => token && each.token === hashOf(token))
  if (!known) return check(false, 'link-spent') ?? refuse('link-spent')
  const welcome = {
    token: admitted ? fresh.secret : (token ?? ''),
    pin: known.confirmed ? undefined : known.pin,
  }
  return { viewer: { role: 'console' }, identity: known.id, welcome }
}

/** For the logo, which is too large for a message: the host key or a console's token, as a bearer. */
export function bearsStaffSecret(
  night: Night,
  guesses: Guesses,
  source: Source,
  authorization = '',
): boolean {
  const secret = authorization.replace(/^Bearer /, '')
  const right =
    sameSecret(secret, night.settings.value.hostKey) ||
    night.consoles.all().some(({ token, confirmed }) => confirmed && token === hashOf(secret))
  return isPrivate(source) && checkFor(guesses, source)(right, 'wrong-key') === null
}
