import type { PartMessage } from '#shared/protocol/envelope'
import type { ErrorReply, Ok } from '#shared/protocol/messages'
import { isRefusal, REFUSALS } from '#shared/refusals'
import type { Outcome } from '../engine/index'

/** In characters. A page gives up after five silent seconds, which this takes at 7 kB a second. */
const PART = 32 * 1024

export function replyTo(id: number | null, outcome: Outcome<object | void>): Ok | ErrorReply {
  if (!isRefusal(outcome)) return { ...outcome, type: 'ok', id: id ?? 0 }
  const [code, sentence] = REFUSALS[outcome.refused]
  const message = outcome.detail ? `${sentence} ${outcome.detail}` : sentence
  return { type: 'error', id, code, message, reason: outcome.refused }
}

/** A short reply stays as it is. */
export function inParts(reply: string): string[] {
  if (reply.length <= PART) return [reply]
  const count = Math.ceil(reply.length / PART)
  return Array.from({ length: count }, (_, index) => {
    const text = reply.slice(index * PART, (index + 1) * PART)
    return JSON.stringify({ type: 'part', text, last: index === count - 1 } satisfies PartMessage)
  })
}
