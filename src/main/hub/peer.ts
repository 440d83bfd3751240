import { deviceOf, type Client } from '../engine/index'
import type { Connection } from './transports/connection'

/** A connection that has said hello. */
export interface Peer {
  readonly connection: Connection
  readonly client: Client
  /** The device or console that it speaks for. Hosts and screens have no identity. */
  readonly identity: string | null
  /** What it was last sent, so that nothing is sent twice. */
  room: string
  readonly games: Map<number, { readonly shared: string; readonly own: string }>
  /** The tables that a phone follows. */
  tables: readonly number[]
}

export function createPeer(connection: Connection, client: Client): Peer {
  const identity = client.role === 'console' ? client.console : deviceOf(client)
  return { connection, client, identity, room: '', games: new Map(), tables: [] }
}
