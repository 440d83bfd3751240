import { biddingOf } from '#shared/games/liars-dice/bidding'
import type { Bid, LiarsDiceReveal, LiarsDiceView } from '#shared/games/liars-dice/view'
import type { RoundResult, Translate, Verdict } from '../game'

/** "12 fives" */
export function bidWords({ count, face }: Bid, t: Translate): string {
  return t(`game.liars-dice.counted.${face}`, {}, count)
}

/** How the count stands to the bid. The verdict and the TV's finding each have a message for it. */
export function comparison({
  call,
  bid,
  found,
}: LiarsDiceReveal): 'short' | 'exactly' | 'over' | 'holds' {
  if (found < bid.count) return 'short'
  if (found === bid.count) return 'exactly'
  return call === 'exact' ? 'over' : 'holds'
}

function sum(view: LiarsDiceView, { hands, bid, found }: LiarsDiceReveal, t: Translate): string {
  const count = Object.values(hands)
    .flat()
    .filter((die) => die === bid.face).length
  const named = { plain: bidWords({ count, face: bid.face }, t), found, bid: bid.count }
  const wildsCount = biddingOf(view).wild && bid.face !== 1
  return t(
    wildsCount ? 'game.liars-dice.verdict.sumWild' : 'game.liars-dice.verdict.sum',
    named,
    found - count,
  )
}

function outcome(
  { seats }: LiarsDiceView,
  { caller, losers, gainers }: LiarsDiceReveal,
): RoundResult {
  const [loser, another] = losers
  if (another) return { message: 'game.liars-dice.verdict.othersLose', player: caller, good: true }
  if (!loser) {
    const message =
      gainers.length > 0 ? 'game.liars-dice.verdict.regains' : 'game.liars-dice.verdict.fullCup'
    return { message, player: caller, good: true }
  }
  const last = seats.some((seat) => seat.player === loser && seat.dice === 1)
  return {
    message: last ? 'game.isOut' : 'game.liars-dice.verdict.loses',
    player: loser,
    good: false,
  }
}

export function verdictOf(view: LiarsDiceView, reveal: LiarsDiceReveal, t: Translate): Verdict {
  return {
    held: reveal.found >= reveal.bid.count,
    headline: t(`game.liars-dice.verdict.${comparison(reveal)}`, {}, reveal.found),
    sum: sum(view, reveal, t),
    outcome: outcome(view, reveal),
  }
}
