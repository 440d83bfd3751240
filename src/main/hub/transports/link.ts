import type { IncomingMessage } from 'node:http'
import { TLSSocket } from 'node:tls'
import { isLoopback, plainAddress } from '../addresses'

/** Where a request came from. */
export interface Source {
  readonly address: string
  /** The laptop's own address that it arrived at. */
  readonly via: string
  readonly secure: boolean
}

/** A connection, whichever transport carries it. */
export interface Link extends Source {
  /** A client that has stopped reading is cut off instead. It rejoins to a fresh view. */
  send(text: string): void
  close(): void
}

export interface LinkEvents {
  receive(text: string): void
  closed(): void
}

/** Null when the hub has no room for another connection. */
export type Accept = (link: Link) => LinkEvents | null

export function sourceOf({ socket }: IncomingMessage): Source {
  return {
    address: plainAddress(socket.remoteAddress),
    via: plainAddress(socket.localAddress),
    secure: socket instanceof TLSSocket,
  }
}

/** Whether a secret sent from here is safe from others on the Wi-Fi. */
export function isPrivate({ secure, address }: Source): boolean {
  return secure || isLoopback(address)
}
