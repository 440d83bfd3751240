import { isIn, seatsAfter, stillIn, type Seat } from '#shared/games/spec'

/** Where a seat is for now. `bidder` is also whoever precedes the opener, until there is a bid. */
export type Role = 'turn' | 'bidder' | 'next' | 'back'

/** The table turned so that the player on turn is at the front. */
export interface Ring {
  readonly turn: string
  readonly bidder: string | null
  /** Null when the turn goes straight back to the bidder. */
  readonly next: string | null
  /** Everyone behind the front two, from left to right. */
  readonly back: readonly string[]
}

/** `seats` are in play order, so the ring turns the same way whichever way the room plays. */
export function turnRing(seats: readonly Seat[], turn: string, speaker: string | null): Ring {
  const others = seatsAfter(seats, turn).filter(({ player }) => player !== turn)
  const playing = stillIn(others).map(({ player }) => player)
  const bidder =
    speaker !== null && isIn(others, speaker) ? speaker : (playing[playing.length - 1] ?? null)
  const next = playing[0] === bidder ? null : (playing[0] ?? null)
  const rest = others.map(({ player }) => player).filter((it) => it !== bidder && it !== next)
  return { turn, bidder, next, back: next === null ? rest : [next, ...rest] }
}

export function roleIn(ring: Ring, player: string): Role {
  if (player === ring.turn) return 'turn'
  if (player === ring.bidder) return 'bidder'
  return player === ring.next ? 'next' : 'back'
}
