import { gameComponent } from '#ui/games/game'
import { liftAt, shownHand } from '#ui/games/liars-dice/count'
import { bidWords, comparison } from '#ui/games/liars-dice/words'
import { duelAt, inRows, wordsBetween, type Rows } from '../../floor'
import type { RevealGame } from '../game'
import Count from './Count.vue'
import { SLOTS } from './slots'

const ACROSS = { left: 96, right: 1824, named: true }
const CROWDED: Rows = { ...ACROSS, most: 18, feet: [252, 446], size: 84, dieSize: 34 }
const ROWS: readonly Rows[] = [
  { ...ACROSS, most: 7, feet: [345], size: 136, dieSize: 44 },
  { ...ACROSS, most: 9, feet: [335], size: 120, dieSize: 35 },
]

export const liarsDice: RevealGame<'liars-dice'> = {
  Measure: gameComponent(Count),
  stakesDice: true,
  says: 'liars-dice.says',
  saysFlat: false,

  floor(onlookers) {
    const rows = ROWS.find(({ most }) => onlookers <= most) ?? CROWDED
    const crowded = rows === CROWDED
    return {
      rail: crowded ? 180 : 226,
      ...(crowded ? duelAt(918, 240, 60) : duelAt(928, 276, 60)),
      onlookers: inRows(onlookers, rows),
      words: wordsBetween(crowded ? 516 : 440, SLOTS.top - 12),
    }
  },

  hand: (view, player) =>
    (shownHand(view, player) ?? []).map((die) => ({ ...die, at: liftAt(view, player) ?? 0 })),

  finding(reveal, t) {
    const found = bidWords({ count: reveal.found, face: reveal.bid.face }, t)
    return [t(`reveal.liars-dice.${comparison(reveal)}`, { found, bid: reveal.bid.count }, 1)]
  },
}
