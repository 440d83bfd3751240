import { tablesOf, type ReadonlyNight } from '../engine/index'
import type { Peer } from './peer'

/** Who is listening, indexed so that a move costs only its own table. */
export interface Audience {
  /** Hosts, screens and confirmed consoles, who see every table. */
  readonly watchers: ReadonlySet<Peer>
  /** By device. */
  readonly phones: ReadonlyMap<string, Peer>
  phonesAt(table: number): Iterable<Peer>
  add(peer: Peer): void
  remove(peer: Peer): void
  /** Looks again at which tables a phone follows. */
  refile(phone: Peer): void
}

export function createAudience(night: ReadonlyNight): Audience {
  const watchers = new Set<Peer>()
  const phones = new Map<string, Peer>()
  const byTable = new Map<number, Set<Peer>>()

  function file(phone: Peer, tables: readonly number[]): void {
    for (const table of phone.tables) byTable.get(table)?.delete(phone)
    for (const table of tables)
      byTable.set(table, (byTable.get(table) ?? new Set<Peer>()).add(phone))
    phone.tables = tables
  }

  function refile(phone: Peer): void {
    if (phone.client.role === 'phone') file(phone, tablesOf(night, phone.client.device))
  }

  return {
    watchers,
    phones,
    phonesAt: (table) => byTable.get(table) ?? [],
    add(peer) {
      if (peer.client.role === 'phone') phones.set(peer.client.device, peer)
      else watchers.add(peer)
      refile(peer)
    },
    remove(peer) {
      if (peer.client.role === 'phone') phones.delete(peer.client.device)
      watchers.delete(peer)
      file(peer, [])
    },
    refile,
  }
}
