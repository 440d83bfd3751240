import { SPOT_ON_CHIPS } from '#shared/games/liars-dice/moves'
import { withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDiceReveal, LiarsDiceView, PlacedBid } from '#shared/games/liars-dice/view'
import type { Debt } from '../game'
import type { LiarsDiceState } from './state'

interface Count {
  readonly caller: string
  readonly bid: PlacedBid
  readonly found: number
}

type Verdict = Pick<LiarsDiceReveal, 'right' | 'losers' | 'gainers'>

export function challenge({ caller, bid, found }: Count): Verdict {
  const right = found < bid.count
  return { right, losers: [right ? bid.player : caller], gainers: [] }
}

/** Spot-on costs everyone else a die. Calza wins one back, up to the starting number. */
export function exact({ caller, bid, found }: Count, state: LiarsDiceState): Verdict {
  const { rules, seats, chips } = state
  if (found !== bid.count) return { right: false, losers: [caller], gainers: [] }
  // Played for chips, it is between the two of them.
  if (chips) return { right: true, losers: [bid.player], gainers: [] }
  if (rules.exact === 'spot-on') {
    const others = withDice(seats).filter((seat) => seat.player !== caller)
    return { right: true, losers: others.map((seat) => seat.player), gainers: [] }
  }
  const short = seats.some((seat) => seat.player === caller && seat.dice < rules.dice)
  return { right: true, losers: [], gainers: short ? [caller] : [] }
}

export function debt({ reveal }: LiarsDiceView): Debt | null {
  if (!reveal) return null
  const { call, caller, bid, right } = reveal
  if (!right) return { from: caller, to: bid.player, chips: 1 }
  return { from: bid.player, to: caller, chips: call === 'exact' ? SPOT_ON_CHIPS : 1 }
}
