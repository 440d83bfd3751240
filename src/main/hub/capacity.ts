import { holdsPlayers, type ReadonlyNight } from '../engine/index'
import { CONNECTIONS } from './limits'
import type { Port } from './network/port'
import type { Peer } from './peer'
import { createPool } from './pool'

/** Returns a way to give the place back, or null if there is none. Only a screen gets null. */
export type TakePlace = (peer: Peer, evict: () => void) => (() => void) | null

/** Each role has places of its own, so that no number of screens keeps a phone or the host out. */
export function createCapacity(night: ReadonlyNight, port: Port): TakePlace {
  const pools = {
    phone: createPool(CONNECTIONS.phones, 'oldest'),
    // Screens that are up stay up.
    screen: createPool(CONNECTIONS.screens, 'newest'),
    host: createPool(CONNECTIONS.hosts, 'oldest'),
    // Each has one connection, and only the host can invite another.
    console: null,
  }

  return ({ connection, client }, evict) => {
    const pool = pools[client.role]
    const isSpared = (): boolean => client.role === 'phone' && holdsPlayers(night, client.device)
    const member = { address: connection.address, isSpared, evict }
    if (pool && !pool.enter(member)) return null
    const release = port.spare(connection.socket)
    return () => {
      pool?.leave(member)
      release()
    }
  }
}
