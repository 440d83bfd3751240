import { DIRECTIONS, type GameSpec } from '../spec'
import type { LiarsDiceAction, LiarsDiceReason } from './actions'
import { standingBid } from './bidding'
import { legalActions, objection } from './moves'
import { stakes } from './seats'
import type { LiarsDiceRules, LiarsDiceView, PlacedBid } from './view'

export interface LiarsDice {
  rules: LiarsDiceRules
  view: LiarsDiceView
  action: LiarsDiceAction
  reason: LiarsDiceReason
  said: PlacedBid
}

const classic: LiarsDiceRules = {
  dice: 5,
  ones: 'wild',
  palifico: false,
  exact: 'off',
  direction: 'clockwise',
}

export const liarsDice: GameSpec<LiarsDice> = {
  switches: {
    dice: [1, 2, 3, 4, 5],
    ones: ['wild', 'plain', 'dudo'],
    palifico: [false, true],
    exact: ['off', 'spot-on', 'calza'],
    direction: DIRECTIONS,
  },
  presets: {
    classic,
    quick: { ...classic, dice: 3 },
    dudo: { ...classic, ones: 'dudo', palifico: true, exact: 'calza' },
    'no-wilds': { ...classic, ones: 'plain', exact: 'spot-on' },
  },
  stake: 'dice',
  seats: stakes,
  objection,
  legalActions,
  standing: standingBid,
  insiders: ({ bids }) => bids.slice(-1).map(({ player }) => player),
  scored: {
    stake: (seats) => (seats <= 4 ? 5 : seats <= 6 ? 4 : seats <= 9 ? 3 : 2),
    twists: [
      {},
      { ones: 'plain' },
      { dice: 1 },
      { exact: 'spot-on' },
      { ones: 'dudo' },
      { ones: 'plain', exact: 'spot-on' },
    ],
  },
  typicalRound: (players, dice) => ({
    moves: 2.85 * dice ** 0.2 * players ** 0.13,
    rolls: 1,
    together: true,
  }),
}
