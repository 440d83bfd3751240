import { biddingOf, countMatches, lowestBids } from '#shared/games/liars-dice/bidding'
import { exactCallsAllowed } from '#shared/games/liars-dice/moves'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { gameComponent } from '#ui/games/game'
import { liftAt, shownHand } from '#ui/games/liars-dice/count'
import type { TvGame } from '../game'
import Bid from './Bid.vue'
import Lesson from './Lesson.vue'
import Play from './Play.vue'
import Reveal from './Reveal.vue'
import Token from './Token.vue'

function ask(view: LiarsDiceView, active: string): string {
  if (!view.rolled.includes(active)) return 'liars-dice.ask.shake'
  if (view.bids.length === 0) return 'liars-dice.ask.open'
  return lowestBids(view).length > 0 ? 'liars-dice.ask.raise' : 'liars-dice.ask.challenge'
}

function hint(view: LiarsDiceView): string {
  if (view.bids.length > 0) return 'liars-dice.hint.raise'
  return biddingOf(view).wild ? 'liars-dice.hint.openWild' : 'liars-dice.hint.open'
}

export const liarsDice: TvGame<'liars-dice'> = {
  Token: gameComponent(Token),
  Said: gameComponent(Bid),
  Play: gameComponent(Play),
  Reveal: gameComponent(Reveal),
  Lesson: gameComponent(Lesson),
  messages: {
    left: 'liars-dice.left',
    chart: 'liars-dice.chart',
    lesson: ['shake', 'bid', 'raise', 'challenge', 'count', 'lose'].map(
      (step) => `liars-dice.lesson.${step}`,
    ),
  },
  handInTray: true,

  remarks(view) {
    const dice = view.reveal && Object.values(view.reveal.hands).flat()
    return view.bids.map((said) => ({
      said,
      held: dice && countMatches(dice, said.face, biddingOf(view).wild) >= said.count,
    }))
  },

  cup: (view, player) => (view.rolled.includes(player) ? 'settled' : 'waiting'),

  seatReveal: (view, player) => ({
    liftAt: liftAt(view, player),
    hand: shownHand(view, player),
    change:
      Number(view.reveal?.gainers.includes(player) ?? 0) -
      Number(view.reveal?.losers.includes(player) ?? 0),
  }),

  prompt: (view, active) => ({ ask: ask(view, active), hint: hint(view) }),

  notes: (view, t) => [
    t('game.liars-dice.stake', {}, diceInPlay(view.seats)),
    t(view.palifico ? 'liars-dice.palificoRound' : `liars-dice.ones.${view.rules.ones}`, {}, 1),
    ...(exactCallsAllowed(view)
      ? [t(`game.liars-dice.rule.exact.${view.rules.exact}.tag`, {}, 1)]
      : []),
  ],
}
