import { ownView, tableView, type Engine } from '../engine/index'
import type { Peer } from './peer'

/** As much of a peer as following a table takes. */
export type Follower = Pick<Peer, 'client' | 'games'> & {
  readonly connection: Pick<Peer['connection'], 'send'>
}

const NOTHING_PRIVATE = '{"private":{}}'

/**
 * Sends a table to each of `peers` that has not seen it as it stands. The public part is
 * serialised once, and each device's own part is spliced on to it.
 */
export function sendTable(engine: Engine, number: number, peers: Iterable<Follower>): void {
  const table = engine.night.tables.get(number)
  if (!table) {
    for (const peer of peers) clearTable(number, peer)
    return
  }

  const clock = engine.tableClock(number)
  const view = JSON.stringify(tableView(engine.night, table)).slice(0, -1)
  const head = `${view},"clock":${JSON.stringify(clock)},`
  // A clock that has only run on is no news.
  const shared = view + (clock?.total ?? '')
  for (const peer of peers) {
    const { client } = peer
    const own =
      client.role === 'phone'
        ? JSON.stringify(ownView(engine.night, table, client.device))
        : NOTHING_PRIVATE
    const seen = peer.games.get(number)
    if (seen?.shared === shared && seen.own === own) continue
    peer.games.set(number, { shared, own })
    peer.connection.send(head + own.slice(1))
  }
}

export function clearTable(table: number, peer: Follower): void {
  if (peer.games.delete(table)) peer.connection.send(JSON.stringify({ type: 'cleared', table }))
}
