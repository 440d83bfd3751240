import { setImmediate } from 'node:timers/promises'
import { GAME_REFUSALS } from '#shared/games/actions'
import type { PartMessage } from '#shared/protocol/envelope'
import type { ErrorReply, Ok } from '#shared/protocol/messages'
import { isRefusal, REFUSALS, type Outcome } from '#shared/refusals'

const SENTENCES = { ...REFUSALS, ...GAME_REFUSALS }

/** In characters. A page gives up after five silent seconds, which this takes at 7 kB a second. */
const PART = 32 * 1024
const CHARACTERS_AT_ONCE = 4096
const ITEMS_AT_ONCE = 50

export function replyTo(id: number | null, outcome: Outcome<object | void>): Ok | ErrorReply {
  if (!isRefusal(outcome)) return { ...outcome, type: 'ok', id: id ?? 0 }
  const [code, sentence] = SENTENCES[outcome.refused]
  const message = outcome.detail ? `${sentence} ${outcome.detail}` : sentence
  return { type: 'error', id, code, message, reason: outcome.refused }
}

/** What `JSON.stringify` gives for plain data, with long texts and lists taken a little at a time. */
function* jsonOf(value: unknown): Generator<string> {
  const inside = (slice: unknown): string => JSON.stringify(slice).slice(1, -1)
  if (typeof value === 'string') {
    yield '"'
    for (let at = 0; at < value.length; at += CHARACTERS_AT_ONCE)
      yield inside(value.slice(at, at + CHARACTERS_AT_ONCE))
    yield '"'
  } else if (Array.isArray(value)) {
    yield '['
    for (let at = 0; at < value.length; at += ITEMS_AT_ONCE)
      yield (at ? ',' : '') + inside(value.slice(at, at + ITEMS_AT_ONCE))
    yield ']'
  } else if (typeof value === 'object' && value !== null) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined)
    yield '{'
    for (const [index, [name, field]] of fields.entries()) {
      yield `${index ? ',' : ''}${JSON.stringify(name)}:`
      yield* jsonOf(field)
    }
    yield '}'
  } else yield JSON.stringify(value)
}

/** The messages that carry a reply of any length. Play gets a turn after each part's worth. */
export async function serialise(reply: Ok | ErrorReply, inParts = false): Promise<string[]> {
  const wrap = (text: string, last: boolean): string =>
    inParts ? JSON.stringify({ type: 'part', text, last } satisfies PartMessage) : text
  const parts: string[] = []
  let text = ''
  for (const piece of jsonOf(reply)) {
    if (text.length >= PART) {
      parts.push(wrap(text, false))
      text = ''
      await setImmediate()
    }
    text += piece
  }
  if (parts.length === 0) return [text]
  parts.push(wrap(text, true))
  return inParts ? parts : [parts.join('')]
}
