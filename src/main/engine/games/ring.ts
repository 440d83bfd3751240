import { isIn, seatsAfter, stillIn, type Seat } from '#shared/games/spec'
import type { Status } from './game'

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
      .map((seat) => ({ player, stake: Math.max(0, seat.stake + change(player)) })),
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

/** A round is played in turns until its reveal, and no round follows the last. */
export function roundStatus(round: { active: string | null; reveal: object | null }): Status {
  if (round.reveal) return { phase: 'reveal' }
  return round.active ? { phase: 'play', active: round.active } : { phase: 'over' }
}

export function byMostLeft(seats: readonly Seat[]): string[][] {
  const levels = [...new Set(stillIn(seats).map((seat) => seat.stake))].sort((a, b) => b - a)
  return levels.map((level) => seats.filter((it) => it.stake === level).map((it) => it.player))
}
