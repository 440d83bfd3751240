import { scoreOf } from '#shared/games/bash/scores'
import { LIFTS } from '#ui/games/bash/game'
import { comparison, scoreWords } from '#ui/games/bash/words'
import { gameComponent } from '#ui/games/game'
import { duelAt, inRows, wordsBetween, type Rows } from '../../floor'
import type { RevealGame } from '../game'
import Meeting from './Meeting.vue'

/** Only one cup lifts, so the rest keep to one side, and a crowd goes unnamed. */
const ASIDE = { left: 96, right: 1120, dieSize: 0 }
const CROWDED: Rows = { ...ASIDE, most: 18, feet: [250, 366], size: 84, named: false }
const ROWS: readonly Rows[] = [
  { ...ASIDE, most: 6, feet: [290], size: 116, named: true },
  { ...ASIDE, most: 9, feet: [300], size: 104, named: false },
]

export const bash: RevealGame<'bash'> = {
  Measure: gameComponent(Meeting),
  stakesDice: false,
  says: 'bash.claims',
  saysFlat: true,

  floor: (onlookers) => ({
    rail: 196,
    ...duelAt(596, 250, 112),
    onlookers: inRows(onlookers, ROWS.find(({ most }) => onlookers <= most) ?? CROWDED),
    words: wordsBetween(388, 788),
  }),

  hand: ({ reveal }, player) =>
    (reveal?.hands[player] ?? []).map((face, nth) => ({
      face,
      counts: 'match',
      at: LIFTS[nth] ?? 0,
    })),

  finding({ hands, claim, right }, t) {
    const hand = hands[claim.player]
    if (!hand) return [t('reveal.bash.unseen', {}, 1)]
    const named = { rolled: scoreWords(scoreOf(hand), t), claimed: scoreWords(claim.score, t) }
    return [
      t(`reveal.bash.${comparison(claim.score, scoreOf(hand), right)}`, named, 1),
      t(right ? 'reveal.bash.bluff' : 'reveal.bash.noBluff', {}, 1),
    ]
  },
}
