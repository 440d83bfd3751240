import type { Reason } from '../../refusals'
import { isIn, type SeatView } from '../spec'
import type { BashAction } from './actions'
import { SCORES, scoresAbove, TWENTY_ONE } from './scores'
import type { BashView } from './view'

type Seated = SeatView<BashView>

export function announceable({ claim, rules }: BashView): number[] {
  return scoresAbove(claim?.score ?? null, rules.ties)
}

/** A pass must raise, even where ties are allowed. */
export function passable({ claim, rules }: BashView): number[] {
  return rules.pass && claim ? scoresAbove(claim.score, false) : []
}

export function objection(seat: Seated, action: BashAction): Reason | null {
  const view = seat.public
  if (seat.active === null) return 'round-over'
  if (!isIn(view.seats, seat.player)) return 'not-playing'
  if (seat.active !== seat.player) return 'not-your-turn'

  if (action.type === 'roll' || action.type === 'announce') {
    if (view.step === 'answer') return 'clear-first'
    if (action.type === 'roll') return view.step === 'rolled' ? 'already-rolled' : null
    if (view.step === 'cleared') return 'roll-first'
    return announceable(view).includes(action.score) ? null : 'score-low'
  }

  if (view.step !== 'answer') return 'already-cleared'
  switch (action.type) {
    case 'clear':
      return view.claim?.score === TWENTY_ONE ? 'top-score' : null
    case 'challenge':
      return view.claim ? null : 'nothing-to-challenge'
    case 'pass':
      if (!view.rules.pass || !view.claim) return 'not-in-rules'
      return passable(view).includes(action.score) ? null : 'score-low'
    case 'give-up':
      return mayGiveUp(seat) ? null : 'not-in-rules'
  }
}

function mayGiveUp({ player, public: { rules, claim, seats } }: Seated): boolean {
  const spareLife = seats.some((seat) => seat.player === player && seat.lives >= 2)
  return rules.double21 && claim?.score === TWENTY_ONE && spareLife
}

const EVERY_ACTION: readonly BashAction[] = [
  { type: 'clear' },
  { type: 'roll' },
  { type: 'challenge' },
  { type: 'give-up' },
  ...SCORES.map((score) => ({ type: 'announce' as const, score })),
  ...SCORES.map((score) => ({ type: 'pass' as const, score })),
]

export function legalActions(seat: Seated): BashAction[] {
  return EVERY_ACTION.filter((action) => objection(seat, action) === null)
}
