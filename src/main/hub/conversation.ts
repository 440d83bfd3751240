import type { HelloFields } from '#shared/protocol/commands'
import type { ErrorReply, Ok } from '#shared/protocol/messages'
import { isRefusal, REFUSALS, refuse, type Refusal } from '#shared/refusals'
import type { Clock, Outcome } from '../engine/index'
import { dispatch, type Services } from './dispatch'
import { greet } from './greeting'
import { createAllowance, HELLO_TIME, PENDING_REPLIES, type Guesses } from './limits'
import { parseMessage } from './parsing'
import { createPeer, type Peer } from './peer'
import type { Presence } from './presence'
import type { Link, LinkEvents } from './transports/link'

export interface Reception extends Services {
  readonly clock: Clock
  readonly presence: Presence
  readonly guesses: Guesses
  readonly onError: (error: unknown) => void
}

type Parsed = ReturnType<typeof parseMessage>['request']
type Carried = Outcome<object | void>

/** One connection's side of the protocol: a hello, then one reply to every message. */
export function converse(reception: Reception, link: Link): LinkEvents {
  const { engine, clock, presence, publisher } = reception
  const allowance = createAllowance(clock.now)
  const cancelHelloTimer = clock.after(HELLO_TIME, hangUp)
  let peer: Peer | null = null
  let open = true
  let pending = 0

  function hangUp(): void {
    closed()
    link.close()
  }

  function closed(): void {
    if (!open) return
    open = false
    cancelHelloTimer()
    if (peer) presence.leave(peer)
  }

  function hello(fields: HelloFields): Outcome<object> {
    if (peer) return refuse('hello-twice')
    const admission = engine.run(() => greet(engine.night, reception.guesses, link, fields))
    if (isRefusal(admission)) return admission
    cancelHelloTimer()
    if (fields.role === 'phone' && reception.directions.noteReached(link.via))
      publisher.refreshRoom()
    peer = createPeer(link, admission.viewer, admission.identity)
    presence.arrive(peer)
    return { ...admission.welcome, now: clock.now() }
  }

  function fail(error: unknown): Refusal {
    reception.onError(error)
    return refuse('failed')
  }

  function perform(request: Parsed): Carried | Promise<Carried> {
    if (isRefusal(request)) return request
    try {
      if (request.type === 'hello') return hello(request.fields)
      return peer ? dispatch(reception, peer, request) : refuse('hello-first')
    } catch (error) {
      return fail(error)
    }
  }

  function reply(id: number | null, outcome: Carried): void {
    if (peer) publisher.catchUp(peer)
    link.send(JSON.stringify(replyTo(id, outcome)))
  }

  async function replyLater(id: number | null, work: Promise<Carried>): Promise<void> {
    pending++
    const outcome = await work.catch(fail)
    pending--
    if (open) reply(id, outcome)
  }

  function receive(text: string): void {
    if (!open || (peer && !presence.isCurrent(peer))) return
    const { id, request } = parseMessage(text)
    // An accepted move is free, so a move is tried before the allowance is asked.
    const move =
      !isRefusal(request) && request.type === 'act' ? { outcome: perform(request) } : null
    const verdict = move && !isRefusal(move.outcome) ? 'allowed' : allowance.spend()
    if (verdict === 'flooding') return hangUp()
    if (verdict === 'refused' || (!move && pending >= PENDING_REPLIES))
      return reply(id, refuse('too-fast'))
    const outcome = move ? move.outcome : perform(request)
    if (outcome instanceof Promise) replyLater(id, outcome).catch(reception.onError)
    else reply(id, outcome)
  }

  return { receive, closed }
}

function replyTo(id: number | null, outcome: Carried): Ok | ErrorReply {
  if (!isRefusal(outcome)) return { ...outcome, type: 'ok', id: id ?? 0 }
  const [code, sentence] = REFUSALS[outcome.refused]
  const message = outcome.detail ? `${sentence} ${outcome.detail}` : sentence
  return { type: 'error', id, code, message, reason: outcome.refused }
}
