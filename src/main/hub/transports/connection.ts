import type { IncomingMessage } from 'node:http'
import { TLSSocket } from 'node:tls'
import { isLoopback, plainAddress, socketName } from '../network/addresses'

/** Where a request came from. */
export interface Source {
  readonly address: string
  /** The laptop's own address that it arrived at. */
  readonly via: string
  readonly secure: boolean
  /** Names the socket under it, for `Port.spare`. */
  readonly socket: string
}

/** A connection, whichever transport carries it. */
export interface Connection extends Source {
  /** A client that has stopped reading is cut off instead. It rejoins to a fresh view. */
  send(text: string): void
  allowUnsent(bytes: number): void
  /** False if a sign of life that is due does not come within a few seconds. */
  isAlive(): Promise<boolean>
  /** After what has been sent. */
  close(): void
  /** At once. */
  cut(): void
}

export interface ConnectionEvents {
  receive(text: string): void
  closed(): void
}

export type Accept = (connection: Connection) => ConnectionEvents

export function sourceOf({ socket }: IncomingMessage): Source {
  return {
    address: plainAddress(socket.remoteAddress),
    via: plainAddress(socket.localAddress),
    secure: socket instanceof TLSSocket,
    socket: socketName(socket),
  }
}

/** Whether a secret sent from here is safe from others on the Wi-Fi. */
export function isPrivate({ secure, address }: Source): boolean {
  return secure || isLoopback(address)
}
