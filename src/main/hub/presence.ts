import type { Welcome } from '#shared/protocol/messages'
import type { ScreenView } from '#shared/protocol/room'
import { mayHost, type Change, type Clock, type Engine } from '../engine/index'
import type { Peer } from './peer'
import type { Publisher } from './publisher'

/** Which connection is each device, console and screen. A seat outlives its sockets. */
export interface Presence {
  /** Replaces any earlier connection with the same identity. A screen is given its number. */
  arrive(peer: Peer): Pick<Welcome, 'screen'>
  leave(peer: Peer): void
  /** False once a peer has been replaced, revoked, or shut out by a new night or a new code. */
  isCurrent(peer: Peer): boolean
  /** Probes a device's connection, and resolves to whether it turned out to be dead. */
  dropIfDead(device: string): Promise<boolean>
  screens(): ScreenView[]
  /** The watching screen that plays the sound. It goes back to the laptop when that one goes. */
  soundScreen(): number | null
  takeSound(display: Peer, on: boolean): void
  closeScreens(keep: readonly number[]): void
  notice(changes: readonly Change[]): void
}

export function createPresence(engine: Engine, publisher: Publisher, clock: Clock): Presence {
  const { night } = engine
  const peers = new Map<string, Peer>()
  const screens = new Map<Peer, ScreenView>()
  // Numbers are not used again, so that one which the host has ticked cannot pass to a stranger.
  let lastScreen = 0
  let speaker: Peer | null = null

  function mayWatch({ client }: Peer): boolean {
    return client.role !== 'console' || mayHost(night, client)
  }

  function isCurrent(peer: Peer): boolean {
    if (peer.client.role === 'screen') return screens.has(peer)
    return peer.identity === null || peers.get(peer.identity) === peer
  }

  function arrive(peer: Peer): Pick<Welcome, 'screen'> {
    if (peer.identity !== null) replace(peer, peer.identity)
    if (mayWatch(peer)) publisher.add(peer)
    if (peer.client.role !== 'screen') return {}
    screens.set(peer, { number: ++lastScreen, address: peer.connection.address })
    publisher.noteScreens(screens.size)
    return { screen: lastScreen }
  }

  /** Before the newcomer is added, so that its own view is worked out only once. */
  function replace(peer: Peer, identity: string): void {
    const earlier = peers.get(identity)
    if (earlier) {
      publisher.remove(earlier)
      earlier.connection.send(JSON.stringify({ type: 'replaced' }))
      earlier.connection.close()
    }
    peers.set(identity, peer)
    engine.setOnline(identity, true)
    publisher.notePresence(identity)
  }

  function drop(peer: Peer): void {
    publisher.remove(peer)
    screens.delete(peer)
    if (peer.identity === null) return
    peers.delete(peer.identity)
    engine.setOnline(peer.identity, false)
  }

  function leave(peer: Peer): void {
    if (!isCurrent(peer)) return
    drop(peer)
    if (peer.identity) publisher.notePresence(peer.identity)
    else if (peer === speaker) takeSound(peer, false)
    else if (peer.client.role === 'screen') publisher.noteScreens(screens.size)
  }

  async function dropIfDead(device: string): Promise<boolean> {
    const peer = peers.get(device)
    if (!peer || (await peer.connection.isAlive())) return false
    leave(peer)
    peer.connection.cut()
    return true
  }

  function takeSound(display: Peer, on: boolean): void {
    if (on) speaker = display
    else if (speaker === display) speaker = null
    publisher.refreshRoom()
  }

  function closeScreens(keep: readonly number[]): void {
    for (const [peer, { number }] of screens) {
      if (keep.includes(number)) continue
      drop(peer)
      peer.connection.close()
    }
  }

  function notice({ collection, key, after }: Change): void {
    const peer = collection === 'devices' || collection === 'consoles' ? peers.get(key) : undefined
    if (!peer) return
    if (after === null || night.devices.get(key)?.lapsed) {
      drop(peer)
      // Not at once: the command that did this may be the peer's own, and is owed its reply.
      clock.after(0, () => peer.connection.close())
    } else if (collection === 'consoles' && mayWatch(peer)) publisher.add(peer)
  }

  return {
    arrive,
    leave,
    isCurrent,
    dropIfDead,
    screens: () => [...screens.values()],
    soundScreen: () => (speaker && screens.get(speaker)?.number) ?? null,
    takeSound,
    closeScreens,
    notice: (changes) => changes.forEach(notice),
  }
}
