import type { Change, Clock, Engine } from '../engine/index'
import type { Peer } from './peer'
import type { Publisher } from './publisher'

/** Which connection speaks for each device and console. A seat outlives its sockets. */
export interface Presence {
  /** Replaces any earlier connection with the same identity. */
  arrive(peer: Peer): void
  leave(peer: Peer): void
  /** False once a peer has been replaced, revoked, or shut out by a new night or a new code. */
  isCurrent(peer: Peer): boolean
  notice(changes: readonly Change[]): void
}

export function createPresence(engine: Engine, publisher: Publisher, clock: Clock): Presence {
  const { night } = engine
  const peers = new Map<string, Peer>()

  function mayWatch({ viewer, identity }: Peer): boolean {
    return viewer.role !== 'console' || night.consoles.get(identity ?? '')?.confirmed === true
  }

  function isCurrent(peer: Peer): boolean {
    return peer.identity === null || peers.get(peer.identity) === peer
  }

  function arrive(peer: Peer): void {
    const { identity } = peer
    if (identity === null) return publisher.add(peer)
    const earlier = peers.get(identity)
    if (earlier) {
      publisher.remove(earlier)
      earlier.link.send(JSON.stringify({ type: 'replaced' }))
      earlier.link.close()
    }
    peers.set(identity, peer)
    engine.setOnline(identity, true)
    // In this order the newcomer's own view is worked out only once.
    publisher.notePresence(identity)
    if (mayWatch(peer)) publisher.add(peer)
  }

  function drop(peer: Peer): void {
    publisher.remove(peer)
    peers.delete(peer.identity ?? '')
    engine.setOnline(peer.identity ?? '', false)
  }

  function notice({ shelf, key, after }: Change): void {
    const peer = shelf === 'devices' || shelf === 'consoles' ? peers.get(key) : undefined
    if (!peer) return
    if (after === null || night.devices.get(key)?.lapsed) {
      drop(peer)
      // Not at once: the command that did this may be the peer's own, and is owed its reply.
      clock.after(0, () => peer.link.close())
    } else if (shelf === 'consoles' && mayWatch(peer)) publisher.add(peer)
  }

  return {
    arrive,
    leave(peer) {
      if (!isCurrent(peer)) return
      drop(peer)
      if (peer.identity) publisher.notePresence(peer.identity)
    },
    isCurrent,
    notice: (changes) => changes.forEach(notice),
  }
}
