import * as v from 'valibot'
import {
  COMMANDS,
  Hello,
  type CommandType,
  type HelloFields,
  type Request,
} from '#shared/protocol/commands'
import { Envelope, type EnvelopeFields } from '#shared/protocol/envelope'
import { refuse, type Refusal } from '#shared/refusals'

export interface ParsedMessage {
  readonly id: number | null
  readonly envelope: EnvelopeFields
  readonly request: Request | { readonly type: 'hello'; readonly fields: HelloFields } | Refusal
}

const JsonObject = v.pipe(v.string(), v.parseJson(), v.looseObject({}))

/** Every message passes through here, and nothing beyond it sees a field that was not validated. */
export function parseMessage(text: string): ParsedMessage {
  const { success, output: message } = v.safeParse(JsonObject, text)
  if (!success) return refused(null, refuse('malformed', 'Send a JSON object.'))
  const { id, type, version } = message
  if (typeof id !== 'number' || !Number.isFinite(id)) {
    return refused(null, refuse('malformed', '"id" must be a number.'))
  }
  if (type === 'hello' && version !== 1) return refused(id, refuse('version'))
  if (type !== 'hello' && !(typeof type === 'string' && Object.hasOwn(COMMANDS, type))) {
    return refused(id, refuse('malformed', 'There is no such "type".'))
  }

  const envelope = v.safeParse(Envelope, message, { abortEarly: true })
  if (!envelope.success) return refused(id, explain(envelope.issues[0]))
  const schema = type === 'hello' ? Hello : COMMANDS[type as CommandType].fields
  const fields = v.safeParse(schema, message, { abortEarly: true })
  if (!fields.success) return refused(id, explain(fields.issues[0]))
  const request = { type, fields: fields.output } as ParsedMessage['request']
  return { id, envelope: envelope.output, request }
}

function refused(id: number | null, refusal: Refusal): ParsedMessage {
  return { id, envelope: {}, request: refusal }
}

function explain(issue: v.BaseIssue<unknown>): Refusal {
  const expected = issue.expected && issue.input !== undefined ? `: expected ${issue.expected}` : ''
  return refuse('malformed', `Check "${v.getDotPath(issue)}"${expected}.`)
}
