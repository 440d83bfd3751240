import type { HelloFields } from '#shared/protocol/commands'
import { isRefusal, type Outcome, type Reason } from '#shared/refusals'
import type { Admission, Engine, ReadonlyNight } from '../engine/index'
import type { GuessLimit } from './guess-limit'
import { secrets } from './secrets'
import { isPrivate, type Source } from './transports/connection'

const WRONG_SECRET: readonly Reason[] = ['wrong-room', 'wrong-key', 'link-spent']

/** Asks the engine who a connection is, and counts a wrong secret against its address. */
export function greet(
  engine: Engine,
  guesses: GuessLimit,
  source: Source,
  hello: HelloFields,
): Outcome<Admission> {
  const { address, secure } = source
  const visitor = {
    address,
    secure,
    private: isPrivate(source),
    mustWait: guesses.mustWait(address),
  }
  const outcome = engine.greet(visitor, hello)
  if (isRefusal(outcome) && WRONG_SECRET.includes(outcome.refused)) guesses.noteWrong(address)
  return outcome
}

/** For what is too large for a message: the host key or a console's token, as a bearer. */
export function bearsStaffSecret(
  night: ReadonlyNight,
  guesses: GuessLimit,
  source: Source,
  authorization = '',
): boolean {
  if (!isPrivate(source)) return false
  const hash = secrets.hash(authorization.replace(/^Bearer /, ''))
  const right =
    hash === secrets.hash(night.settings.value.hostKey) ||
    night.consoles.all().some(({ token, confirmed }) => confirmed && token === hash)
  if (!right && !guesses.mustWait(source.address)) guesses.noteWrong(source.address)
  return right
}
