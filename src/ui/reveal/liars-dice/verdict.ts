import { biddingOf } from '#shared/games/liars-dice/bidding'
import type { LiarsDiceReveal, LiarsDiceView } from '#shared/games/liars-dice/view'
import type { Translate } from '../../i18n/words'
import type { Outcome, Verdict } from '../verdict'

function headline({ call, bid, found }: LiarsDiceReveal): string {
  if (found < bid.count) return 'verdict.liars.short'
  if (found === bid.count) return 'verdict.liars.exactly'
  return call === 'exact' ? 'verdict.liars.over' : 'verdict.liars.holds'
}

function sum(view: LiarsDiceView, { hands, bid, found }: LiarsDiceReveal, t: Translate): string {
  const count = Object.values(hands)
    .flat()
    .filter((die) => die === bid.face).length
  const named = { plain: t(`counted.${bid.face}`, {}, count), found, bid: bid.count }
  const wildsCount = biddingOf(view).wild && bid.face !== 1
  return t(wildsCount ? 'verdict.liars.sumWild' : 'verdict.liars.sum', named, found - count)
}

function outcome({ seats }: LiarsDiceView, { caller, losers, gainers }: LiarsDiceReveal): Outcome {
  const [loser, another] = losers
  if (another) return { message: 'verdict.liars.othersLose', player: caller, good: true }
  if (!loser) {
    const message = gainers.length > 0 ? 'verdict.liars.regains' : 'verdict.liars.fullCup'
    return { message, player: caller, good: true }
  }
  const last = seats.some((seat) => seat.player === loser && seat.dice === 1)
  return { message: last ? 'verdict.isOut' : 'verdict.liars.loses', player: loser, good: false }
}

export function verdictOf(view: LiarsDiceView, reveal: LiarsDiceReveal, t: Translate): Verdict {
  return {
    held: reveal.found >= reveal.bid.count,
    headline: t(headline(reveal), {}, reveal.found),
    sum: sum(view, reveal, t),
    outcome: outcome(view, reveal),
  }
}
