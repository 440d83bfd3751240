import type { Look } from '../looks'
import type { Reaction } from '../reactions'
import type { Code, Reason } from '../refusals'
import type { ClockMessage, PartMessage } from './envelope'
import type { GameMessage } from './game'
import type { RoomMessage } from './room'

export interface Welcome {
  /** The hub's clock, for reading the times in its messages. */
  readonly now: number
  /** Phones and consoles. */
  readonly token?: string
  /** Phones. */
  readonly players?: readonly string[]
  /** The name that this phone played under on an earlier night. */
  readonly knownAs?: string
  /** The cup that they had then. */
  readonly knownLook?: Look
  /** Consoles. Until the host confirms this pin, the console is sent nothing but replies. */
  readonly pin?: string
  /** Watching screens. The number by which the host tells this one from the others. */
  readonly screen?: number
}

export type Ok<Carried = object> = { readonly type: 'ok'; readonly id: number } & Carried

export interface ErrorReply {
  readonly type: 'error'
  /** Null when the message had no readable id. */
  readonly id: number | null
  readonly code: Code
  readonly message: string
  readonly reason: Reason
}

export interface ReactionMessage {
  readonly type: 'reaction'
  readonly table: number
  readonly player: string
  readonly reaction: Reaction
}

export type ServerMessage =
  | ReactionMessage
  | Ok
  | ErrorReply
  | RoomMessage
  | GameMessage
  | ClockMessage
  | PartMessage
  /** This table has no game to show any more, or this phone has left it. */
  | { readonly type: 'cleared'; readonly table: number }
  /** A cup is being shaken. Sent to hosts and screens. */
  | { readonly type: 'rattle'; readonly table: number; readonly player: string }
  /** Another connection has taken this token. */
  | { readonly type: 'replaced' }
