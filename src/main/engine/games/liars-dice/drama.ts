import { biddingOf, countMatches } from '#shared/games/liars-dice/bidding'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDiceView, PlacedBid } from '#shared/games/liars-dice/view'
import type { Highlights, Judged } from '../game'
import { runOf } from '../runs'

/** With fewer dice than this, nearly every count is close. */
const MANY_DICE = 12
const LONG_ROUND = 12

/** An exact call is a long shot in itself. A close count is the least that holds or the most that fails. */
export function isCliffhanger({ reveal, seats }: LiarsDiceView): boolean {
  if (!reveal) return false
  const short = reveal.bid.count - reveal.found
  return reveal.call === 'exact' || (diceInPlay(seats) >= MANY_DICE && (short === 0 || short === 1))
}

export function highlights(view: LiarsDiceView, judged: readonly Judged<PlacedBid>[]): Highlights {
  if (!view.reveal) return {}
  const { call, caller, right, bid, found, hands } = view.reveal
  if (call === 'exact') return { bullseye: right && caller }

  const { player, count, face } = bid
  const many = diceInPlay(view.seats) >= MANY_DICE
  const wilds = found - countMatches(Object.values(hands).flat(), face, false)
  const own = countMatches(hands[player] ?? [], face, biddingOf(view).wild)
  const ownBids = judged.filter(({ said }) => said.player === player)
  return {
    'third-bluff': runOf(ownBids, ({ held }) => !held) === 3 && player,
    'empty-handed': !right && own === 0 && count > 1 && player,
    none: found === 0 && count > 1 && player,
    'far-off': count - found >= 5 && player,
    wilds: !right && wilds >= 3 && wilds > found - wilds && player,
    'on-the-nose': many && found === count && player,
    'one-short': many && found === count - 1 && player,
    marathon: view.bids.length >= LONG_ROUND && (right ? player : caller),
  }
}
