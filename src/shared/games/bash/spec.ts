import { DIRECTIONS, type GameSpec } from '../spec'
import type { BashAction, BashReason } from './actions'
import { legalActions, objection } from './moves'
import type { BashRules, BashView, Claim } from './view'

export interface Bash {
  rules: BashRules
  view: BashView
  action: BashAction
  reason: BashReason
  said: Claim
}

const classic: BashRules = {
  lives: 1,
  ties: false,
  truth: 'at-least',
  pass: false,
  double21: false,
  direction: 'clockwise',
}

export const bash: GameSpec<Bash> = {
  switches: {
    lives: [1, 2, 3, 4, 5, 6],
    ties: [false, true],
    truth: ['at-least', 'exact'],
    pass: [false, true],
    double21: [false, true],
    direction: DIRECTIONS,
  },
  presets: { classic, mia: { ...classic, lives: 3, pass: true, double21: true } },
  stake: 'lives',
  seats: (view) => view.seats.map(({ player, lives }) => ({ player, stake: lives })),
  objection,
  legalActions,
  standing: (view) => (view.step === 'answer' ? view.claim : null),
  insiders: ({ claims }) =>
    [...claims.slice(-1), ...claims.filter(({ passed }) => !passed).slice(-1)].map(
      ({ player }) => player,
    ),
  scored: {
    // A life to spare keeps giving up legal.
    stake: () => 2,
    twists: [{}, { ties: true }, { pass: true }, { double21: true }, { truth: 'exact' }],
  },
  typicalRound: () => ({ moves: 3.3, rolls: 2.3, together: false }),
}
