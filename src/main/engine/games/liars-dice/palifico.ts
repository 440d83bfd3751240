import { stakes } from '#shared/games/liars-dice/seats'
import { stillIn, type Seat } from '#shared/games/spec'
import { following } from '../ring'
import type { LiarsDiceState } from './state'

/** Who has just dropped to one die for the first time, in play order after the caller. */
export function palificoPlayers(ended: LiarsDiceState, seats: readonly Seat[]): string[] {
  const { rules, reveal, palificoSpent } = ended
  if (!rules.palifico || !reveal || stillIn(seats).length < 3) return []
  return following(seats, stakes(ended), reveal.caller).filter(
    (player) =>
      reveal.losers.includes(player) &&
      !palificoSpent.includes(player) &&
      seats.some((seat) => seat.player === player && seat.stake === 1),
  )
}
