import * as v from 'valibot'
import {
  COMMANDS,
  Hello,
  type CommandType,
  type Fields,
  type HelloFields,
} from '#shared/protocol/commands'
import { refuse, type Refusal } from '#shared/refusals'

export type Request = {
  [Type in CommandType]: { readonly type: Type; readonly fields: Fields<Type> }
}[CommandType]

interface Parsed {
  readonly id: number | null
  readonly request: Request | { readonly type: 'hello'; readonly fields: HelloFields } | Refusal
}

/** Every message passes through here, and nothing beyond it sees a field that was not validated. */
export function parseMessage(text: string): Parsed {
  const message = parseObject(text)
  if (!message) return { id: null, request: refuse('malformed', 'Send a JSON object.') }
  const { id, type, version } = message
  if (typeof id !== 'number' || !Number.isFinite(id)) {
    return { id: null, request: refuse('malformed', '"id" must be a number.') }
  }
  if (type === 'hello' && version !== 1) return { id, request: refuse('version') }
  if (type !== 'hello' && !(typeof type === 'string' && Object.hasOwn(COMMANDS, type))) {
    return { id, request: refuse('malformed', 'There is no such "type".') }
  }

  const schema = type === 'hello' ? Hello : COMMANDS[type as CommandType]
  const result = v.safeParse(schema, message, { abortEarly: true })
  if (result.success) return { id, request: { type, fields: result.output } as Parsed['request'] }
  const [issue] = result.issues
  const expected = issue.expected && issue.input !== undefined ? `: expected ${issue.expected}` : ''
  return { id, request: refuse('malformed', `Check "${v.getDotPath(issue)}"${expected}.`) }
}

function parseObject(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text)
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null
  } catch {
    return null
  }
}
