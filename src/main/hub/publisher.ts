import type { ServerMessage } from '#shared/protocol/messages'
import {
  affectedBy,
  isCrowd,
  mayHost,
  playersOf,
  ringAt,
  type Change,
  type Clock,
  type Engine,
  type HubStatus,
} from '../engine/index'
import { createAudience } from './audience'
import { clearTable, sendTable } from './game-feed'
import type { Peer } from './peer'
import { createRoomFeed } from './room-feed'

/** Above this many, hosts are not sent the list at every arrival. */
const FEW_SCREENS = 20

/** Sends each peer its views when they change. */
export interface Publisher {
  /** Sends the current views at once. */
  add(peer: Peer): void
  remove(peer: Peer): void
  publish(changes: readonly Change[]): void
  /** A device or console has come or gone. */
  notePresence(identity: string): void
  /** A screen has come or gone, and now there are this many. */
  noteScreens(count: number): void
  /** Something outside the engine has changed the room: the network, a picture, the disk. */
  refreshRoom(): void
  /** Sends any room change that is waiting: to a phone ahead of its reply, and to a host soon after. */
  catchUp(peer: Peer): void
  rattle(table: number, player: string): void
  /** Hosts, screens and the phones that follow it. */
  tellTable(table: number, message: ServerMessage): void
  tellAll(message: ServerMessage): void
  close(): void
}

function tell(peers: Iterable<Peer>, message: ServerMessage): void {
  const text = JSON.stringify(message)
  for (const { connection } of peers) connection.send(text)
}

export function createPublisher(
  engine: Engine,
  clock: Clock,
  hubStatus: () => HubStatus,
): Publisher {
  const { night } = engine
  const audience = createAudience(night)
  const rooms = createRoomFeed(night, clock, hubStatus)
  const everyTable = (): number[] => night.tables.all().map((table) => table.number)
  const everybody = (): Peer[] => [...audience.watchers, ...audience.phones.values()]
  let crowd = isCrowd(night)

  function show(table: number, peers: readonly Peer[]): void {
    // Names first: a page cannot draw a table whose players it has not met.
    rooms.flush(peers.filter((peer) => !peer.games.has(table) && night.tables.get(table)))
    sendTable(engine, table, peers)
  }

  /** A final's audience of hundreds must not keep its players and the TV waiting. */
  function playersFirst(number: number): Peer[] {
    const table = night.tables.get(number)
    const seated = playersOf(night, table ? ringAt(table) : [])
    const own = seated.flatMap(({ device }) => audience.phones.get(device ?? '') ?? [])
    const following = own.filter(({ tables }) => tables.includes(number))
    return [...new Set([...audience.watchers, ...following, ...audience.phonesAt(number)])]
  }

  function publish(changes: readonly Change[]): void {
    const affected = affectedBy(night, changes)
    const everyone = affected.everyone || crowd !== isCrowd(night)
    crowd = isCrowd(night)
    const phones = everyone
      ? [...audience.phones.values()]
      : [...affected.devices].flatMap((device) => audience.phones.get(device) ?? [])
    for (const phone of phones) {
      audience.refile(phone)
      for (const table of phone.games.keys())
        if (!phone.tables.includes(table)) clearTable(table, phone)
    }

    rooms.touch(phones)
    if (affected.room || everyone) rooms.touch(audience.watchers)
    for (const table of affected.rosters) rooms.touch(audience.phonesAt(table))
    rooms.release(everyone)

    const tables = everyone ? new Set([...affected.games, ...everyTable()]) : affected.games
    for (const table of tables) show(table, playersFirst(table))
    const predictors = [...affected.ballots].flatMap((device) => audience.phones.get(device) ?? [])
    for (const phone of [...phones, ...predictors])
      for (const table of phone.tables) if (!tables.has(table)) show(table, [phone])
  }

  function refreshRoom(): void {
    rooms.touch(everybody())
    rooms.release(true)
  }

  return {
    add(peer) {
      audience.add(peer)
      rooms.touch([peer])
      rooms.flush([peer])
      for (const table of peer.client.role === 'phone' ? peer.tables : everyTable())
        sendTable(engine, table, [peer])
    },
    remove(peer) {
      audience.remove(peer)
      rooms.forget(peer)
    },
    publish,
    notePresence(identity) {
      const held = night.devices.get(identity)?.players
      // A phone that holds nobody shows in no view, and hundreds can arrive before anyone joins.
      if (held?.length === 0) return
      if (!isCrowd(night)) return refreshRoom()
      rooms.touch(audience.watchers)
      for (const { table } of playersOf(night, held ?? [])) {
        // When a whole room reconnects, a phone would otherwise hear of each neighbour in turn.
        if (table !== null) rooms.touchRoutinely(audience.phonesAt(table))
      }
      rooms.release()
    },
    noteScreens(count) {
      rooms.touch(everybody().filter(({ client }) => mayHost(night, client)))
      if (count > FEW_SCREENS) rooms.gather()
      else rooms.release(true)
    },
    refreshRoom,
    catchUp: (peer) => (peer.client.role === 'phone' ? rooms.flush([peer]) : rooms.hurry(peer)),
    rattle: (table, player) => tell(audience.watchers, { type: 'rattle', table, player }),
    tellTable: (table, message) =>
      tell([...audience.watchers, ...audience.phonesAt(table)], message),
    tellAll: (message) => tell(everybody(), message),
    close: rooms.close,
  }
}
