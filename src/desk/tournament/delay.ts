import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView } from '#shared/protocol/room'

/** A turn that has lasted this long is worth a word from the staff. */
const SLOW_MS = 20_000

export interface Delay {
  readonly why: 'absent' | 'offline' | 'slow'
  readonly players: readonly PlayerView[]
}

/** Who a table is waiting for. `silentMs` is the time since its game was last heard from. */
export function delayAt(
  players: readonly PlayerView[],
  game: GameMessage | undefined,
  silentMs: number,
): Delay | null {
  if (!game) {
    const absent = players.filter((player) => player.entry === 'called')
    return absent.length > 0 ? { why: 'absent', players: absent } : null
  }
  const active = players.find((player) => player.id === game.active)
  if (!active || active.bot || game.paused || game.standIns.includes(active.id)) return null
  if (!active.online) return { why: 'offline', players: [active] }
  // Another cup settling is news too, so the turn timer knows better when the turn began.
  const waited = silentMs + (game.clock ? game.clock.total - game.clock.left : 0)
  return waited >= SLOW_MS ? { why: 'slow', players: [active] } : null
}
