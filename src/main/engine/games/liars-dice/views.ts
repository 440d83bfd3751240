import { biddingOf, countMatches } from '#shared/games/liars-dice/bidding'
import { bidOdds } from '#shared/games/liars-dice/odds'
import type { LiarsDiceView, PlacedBid } from '#shared/games/liars-dice/view'
import type { Hand } from '#shared/games/spec'
import type { Judged } from '../game'
import type { LiarsDiceState } from './state'

export function publicView(state: LiarsDiceState): LiarsDiceView {
  return {
    round: state.round,
    rules: state.rules,
    seats: state.seats,
    palifico: state.palifico,
    rolled: Object.keys(state.hands),
    bids: state.bids,
    reveal: state.reveal,
    chips: state.chips ?? null,
  }
}

export function privateView(state: LiarsDiceState, player: string): Hand | null {
  return state.hands[player] ?? null
}

export function judge(view: LiarsDiceView): Judged<PlacedBid>[] {
  const dice = Object.values(view.reveal?.hands ?? {}).flat()
  return view.bids.map((bid) => ({
    said: bid,
    held: countMatches(dice, bid.face, biddingOf(view).wild) >= bid.count,
    chance: bidOdds(view, [], bid).holds,
  }))
}
