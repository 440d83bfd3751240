import type { Answer, CommandType } from '#shared/protocol/commands'
import type { Ok } from '#shared/protocol/messages'
import type { Reason } from '#shared/refusals'

/**
 * The hub's refusal, or our own when the hub cannot be reached. An `offline` command was never sent.
 * An `unconfirmed` one was, and either has taken effect already or never will.
 */
export interface Refused {
  readonly type: 'error'
  readonly reason: Reason | 'offline' | 'unconfirmed'
}

export type Reply<Type extends CommandType = CommandType> = Ok<Answer<Type>> | Refused

export const OFFLINE: Refused = { type: 'error', reason: 'offline' }
export const UNCONFIRMED: Refused = { type: 'error', reason: 'unconfirmed' }
