import type { HelloFields } from '#shared/protocol/commands'
import type { ClockReading } from '#shared/protocol/envelope'
import type { ErrorReply, Ok } from '#shared/protocol/messages'
import { isRefusal, refuse, type Outcome, type Refusal } from '#shared/refusals'
import type { Clock } from '../engine/index'
import type { TakePlace } from './capacity'
import { dispatch, phoneInTheWay, type Reply, type Services } from './dispatch'
import { greet } from './greeting'
import type { GuessLimit } from './guess-limit'
import { HELLO_TIME, PENDING_REPLIES, STAFF_UNSENT_BYTES } from './limits'
import { createRateLimit } from './rate-limit'
import { parseMessage, type ParsedMessage } from './parsing'
import { createPeer, type Peer } from './peer'
import { replyTo, serialise } from './replies'
import type { Connection, ConnectionEvents } from './transports/connection'

export interface HubContext extends Services {
  readonly clock: Clock
  readonly takePlace: TakePlace
  readonly guesses: GuessLimit
  readonly readClock: () => ClockReading
  /** How many steps have changed anything so far. */
  readonly changes: () => number
  readonly onError: (error: unknown) => void
}

/** One connection's side of the protocol: a hello, then one reply to every message. */
export function converse(hub: HubContext, connection: Connection): ConnectionEvents {
  const { engine, clock, presence, publisher } = hub
  const spendMessage = createRateLimit(clock.elapsed)
  const cancelHelloTimer = clock.after(HELLO_TIME, hangUp)
  let peer: Peer | null = null
  let vacate: (() => void) | null = null
  let open = true
  let pending = 0

  function hangUp(): void {
    closed()
    connection.close()
  }

  /** A client can draw out its closing, so its place is freed first. */
  function dismiss(): void {
    vacate?.()
    connection.close()
  }

  function evict(): void {
    closed()
    connection.cut()
  }

  function closed(): void {
    if (!open) return
    open = false
    cancelHelloTimer()
    vacate?.()
    if (peer) presence.leave(peer)
  }

  function isListening(): boolean {
    return open && (!peer || presence.isCurrent(peer))
  }

  function hello(fields: HelloFields): Outcome<object> {
    if (peer) return refuse('hello-twice')
    const admission = greet(engine, hub.guesses, connection, fields)
    if (isRefusal(admission)) return admission
    const newcomer = createPeer({ ...connection, close: dismiss }, admission.client)
    vacate = hub.takePlace(newcomer, evict)
    if (!vacate) return refuse('hub-full')

    cancelHelloTimer()
    if (fields.role === 'host' || fields.role === 'console')
      connection.allowUnsent(STAFF_UNSENT_BYTES)
    if (fields.role === 'phone' && hub.joinLinks.noteReached(connection.via))
      publisher.refreshRoom()
    peer = newcomer
    return { ...admission.welcome, ...presence.arrive(peer), now: clock.now() }
  }

  function fail(error: unknown): Refusal {
    hub.onError(error)
    return refuse('failed')
  }

  function perform(message: ParsedMessage): Reply | Promise<Reply> {
    const { request, envelope } = message
    if (isRefusal(request)) return request
    if (clock.elapsed() > (envelope.expires ?? Infinity)) return refuse('expired')
    try {
      if (request.type === 'hello') return hello(request.fields)
      if (!peer) return refuse('hello-first')
      const outcome = dispatch(hub, peer, request)
      if (outcome instanceof Promise) return outcome
      // A phone that has just died still counts as online, and this may be its owner.
      const phone = phoneInTheWay(engine.night, peer, request, outcome)
      if (!phone) return outcome
      return presence
        .dropIfDead(phone)
        .then((dropped) => (dropped && isListening() ? perform(message) : outcome))
    } catch (error) {
      return fail(error)
    }
  }

  function answer({ id, envelope }: ParsedMessage, outcome: Reply): Ok | ErrorReply {
    const timed = envelope.clock && !isRefusal(outcome)
    return replyTo(id, timed ? { ...outcome, ...hub.readClock() } : outcome)
  }

  function send(texts: readonly string[]): void {
    if (peer) publisher.catchUp(peer)
    for (const text of texts) connection.send(text)
  }

  function reply(message: ParsedMessage, outcome: Reply): void {
    send([JSON.stringify(answer(message, outcome))])
  }

  async function replyLater(message: ParsedMessage, work: Promise<Reply>): Promise<void> {
    pending++
    const texts = await serialise(answer(message, await work.catch(fail)), message.envelope.parts)
    pending--
    if (isListening()) send(texts)
  }

  function receive(text: string): void {
    if (!isListening()) return
    const message = parseMessage(text)
    // A move that changes something is free, so a move is tried before the rate limit is asked.
    const before = hub.changes()
    const isMove = !isRefusal(message.request) && message.request.type === 'act'
    const move = isMove ? perform(message) : null
    const verdict = hub.changes() > before ? 'allowed' : spendMessage()
    if (verdict === 'flooding') return hangUp()
    if (verdict === 'refused' || (!isMove && pending >= PENDING_REPLIES))
      return reply(message, refuse('too-fast'))
    const outcome = move === null ? perform(message) : move
    if (outcome instanceof Promise) replyLater(message, outcome).catch(hub.onError)
    else reply(message, outcome)
  }

  return { receive, closed }
}
