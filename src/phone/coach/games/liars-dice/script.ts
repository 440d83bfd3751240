import { matches } from '#shared/games/liars-dice/bidding'
import { liarsDice } from '#shared/games/liars-dice/spec'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import type { Hand } from '#shared/games/spec'
import type { ShownDie } from '#ui/games/game'

// The coach's lines quote these numbers.
export const OWN_HAND = [6, 1, 3]
export const COACH_HAND = [6, 2, 1, 4, 5, 2]
export const OPENING = { player: 'coach', count: 3, face: 6 }
export const OVERBID = { player: 'coach', count: 7, face: 6 }

/** The table when it is the guest's turn to raise. */
export const TO_RAISE: LiarsDiceView = {
  round: 1,
  rules: liarsDice.presets.classic,
  seats: [
    { player: 'coach', dice: COACH_HAND.length },
    { player: 'guest', dice: OWN_HAND.length },
  ],
  palifico: false,
  rolled: ['coach', 'guest'],
  bids: [OPENING],
  reveal: null,
  chips: null,
}

export function asSixes(hand: Hand): ShownDie[] {
  return hand.map((face) => ({
    face,
    counts: face === 1 ? 'wild' : matches(face, OPENING.face, true) ? 'match' : 'no',
  }))
}
