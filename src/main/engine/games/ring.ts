import { isIn, seatsAfter, stillIn, type Seat } from '#shared/games/spec'

/** Everyone in play order, beginning after `player` and ending with them. */
function after(seats: readonly Seat[], player: string): string[] {
  return seatsAfter(seats, player).map((seat) => seat.player)
}

export function nextIn(seats: readonly Seat[], player: string): string {
  return after(seats, player).find((each) => isIn(seats, each)) ?? player
}

/** The seats of the next round: `change` is applied, and only `ring` stays, in its order. */
export function reseat(
  seats: readonly Seat[],
  ring: readonly string[],
  change: (player: string) => number,
): Seat[] {
  return ring.flatMap((player) =>
    seats
      .filter((seat) => seat.player === player)
      .map((seat) => ({ player, dice: Math.max(0, seat.dice + change(player)) })),
  )
}

/** As `after`, by the next round's order. Someone who has left is looked for in the last round's. */
export function following(next: readonly Seat[], last: readonly Seat[], player: string): string[] {
  return after(next.some((seat) => seat.player === player) ? next : last, player)
}

/** The first of `candidates` who is still in, or null if the game is over. */
export function openerAmong(seats: readonly Seat[], candidates: readonly string[]): string | null {
  if (stillIn(seats).length < 2) return null
  return candidates.find((player) => isIn(seats, player)) ?? null
}
