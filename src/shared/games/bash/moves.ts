import type { SeatView } from '../spec'
import type { BashAction, BashReason } from './actions'
import { SCORES, scoresAbove, TWENTY_ONE } from './scores'
import { livesLeft } from './seats'
import type { BashView } from './view'

type Seated = SeatView<BashView>

export function announceable({ claim, rules }: BashView): number[] {
  return scoresAbove(claim?.score ?? null, rules.ties)
}

/** A pass must raise, even where ties are allowed. */
export function passable({ claim, rules }: BashView): number[] {
  return rules.pass && claim ? scoresAbove(claim.score, false) : []
}

export function objection(seat: Seated, action: BashAction): BashReason | null {
  const view = seat.public
  if (seat.active === null) return 'round-over'
  if (livesLeft(view, seat.player) === 0) return 'not-playing'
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

function mayGiveUp({ player, public: view }: Seated): boolean {
  return view.rules.double21 && view.claim?.score === TWENTY_ONE && livesLeft(view, player) >= 2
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
