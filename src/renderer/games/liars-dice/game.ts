import { biddingOf, countMatches, lowestBids } from '#shared/games/liars-dice/bidding'
import { exactCallsAllowed } from '#shared/games/liars-dice/moves'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { liftAt, shownHand } from '#ui/reveal/liars-dice/count'
import type { TvGame } from '../game'
import Bid from './Bid.vue'
import Lesson from './Lesson.vue'
import Play from './Play.vue'
import Reveal from './Reveal.vue'

function ask(view: LiarsDiceView, active: string): string {
  if (!view.rolled.includes(active)) return 'liars.ask.shake'
  if (view.bids.length === 0) return 'liars.ask.open'
  return lowestBids(view).length > 0 ? 'liars.ask.raise' : 'liars.ask.challenge'
}

function hint(view: LiarsDiceView): string {
  if (view.bids.length > 0) return 'liars.hint.raise'
  return biddingOf(view).wild ? 'liars.hint.openWild' : 'liars.hint.open'
}

export const liarsDice: TvGame<LiarsDice> = {
  token: 'die',
  Said: Bid,
  Play,
  Reveal,
  Lesson,
  lessonSteps: ['shake', 'bid', 'raise', 'challenge', 'count', 'lose'],

  remarks(view) {
    const dice = view.reveal && Object.values(view.reveal.hands).flat()
    return view.bids.map((said) => ({
      said,
      held: dice && countMatches(dice, said.face, biddingOf(view).wild) >= said.count,
    }))
  },

  cup: (view, player) => (view.rolled.includes(player) ? 'settled' : 'waiting'),

  showing: (view, player) => ({
    liftAt: liftAt(view, player),
    hand: shownHand(view, player),
    change:
      Number(view.reveal?.gainers.includes(player) ?? 0) -
      Number(view.reveal?.losers.includes(player) ?? 0),
  }),

  prompt: (view, active) => ({ ask: ask(view, active), hint: hint(view) }),

  notes: (view, t) => [
    t('game.liars-dice.stake', {}, diceInPlay(view.seats)),
    t(view.palifico ? 'liars.palificoRound' : `liars.ones.${view.rules.ones}`, {}, 1),
    ...(exactCallsAllowed(view) ? [t(`rule.exact.${view.rules.exact}.tag`, {}, 1)] : []),
  ],
}
