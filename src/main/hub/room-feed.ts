import { isCrowd, roomViews, type Clock, type HubStatus, type ReadonlyNight } from '../engine/index'
import type { Peer } from './peer'

/** In a crowd, roster changes are gathered for this long and sent as one. */
const GATHER = 200
/** Hosts and screens are sent every player, so in a larger room they wait longer for routine news. */
const GATHER_A_PLAYER = 4

export interface RoomFeed {
  /** Notes that these peers' room may have changed. */
  touch(peers: Iterable<Peer>): void
  /** As `touch`, for news that a phone can wait for as long as a screen does. */
  touchRoutinely(phones: Iterable<Peer>): void
  /** Sends what is due: at once in a living room, and soon in a crowd. `urgent` is not routine news. */
  release(urgent?: boolean): void
  /** Whatever is due to this host or screen is not routine: it follows from their own command. */
  hurry(peer: Peer): void
  /** Sends what is due soon, with whatever else falls due by then. */
  gather(): void
  /** Sends what is due to these peers now. */
  flush(peers: Iterable<Peer>): void
  forget(peer: Peer): void
  close(): void
}

export function createRoomFeed(
  night: ReadonlyNight,
  clock: Clock,
  hubStatus: () => HubStatus,
): RoomFeed {
  /** Each with whether all that it lacks is routine. */
  const stale = new Map<Peer, boolean>()
  let cancel: (() => void) | null = null
  let cancelRoutine: (() => void) | null = null
  let urgent = false
  let closed = false

  function flush(peers: Iterable<Peer>): void {
    let viewFor: ReturnType<typeof roomViews> | undefined
    const byRole = new Map<string, string>()
    for (const peer of peers) {
      if (!stale.delete(peer)) continue
      viewFor ??= roomViews(night, hubStatus())
      const { role } = peer.client
      const text = byRole.get(role) ?? JSON.stringify(viewFor(peer.client))
      if (role !== 'phone') byRole.set(role, text)
      if (text !== peer.room) peer.connection.send(text)
      peer.room = text
    }
  }

  function gather(): void {
    if (closed) return
    cancel ??= clock.after(GATHER, () => {
      const routine = night.players.size * GATHER_A_PLAYER - GATHER
      const all = urgent || routine <= 0
      cancel = null
      urgent = false
      flush([...stale.keys()].filter((peer) => all || !stale.get(peer)))
      if (stale.size === 0) return
      cancelRoutine ??= clock.after(routine, () => {
        cancelRoutine = null
        flush(stale.keys())
      })
    })
  }

  function release(isUrgent = false): void {
    if (closed || stale.size === 0) return
    urgent ||= isUrgent
    if (isCrowd(night)) gather()
    else flush(stale.keys())
  }

  return {
    touch(peers) {
      for (const peer of peers) stale.set(peer, peer.client.role !== 'phone')
    },
    touchRoutinely(phones) {
      for (const phone of phones) if (!stale.has(phone)) stale.set(phone, true)
    },
    release,
    hurry: (peer) => (stale.has(peer) && isCrowd(night) ? release(true) : undefined),
    gather,
    flush,
    forget: (peer) => void stale.delete(peer),
    close() {
      closed = true
      cancel?.()
      cancelRoutine?.()
    },
  }
}
