import { withDice } from '#shared/games/liars-dice/seats'
import type { Bid, DiceSeat, LiarsDiceView } from '#shared/games/liars-dice/view'
import { seatsAfter } from '#shared/games/spec'
import { cached } from '../../cache'
import { CHALLENGE, type Move, type MoveChances } from '../../strategy-files'
import { posterior, priorBelief, type Belief } from './belief'
import { inBook } from './book'
import { forecastOf, type Forecast } from './forecast'
import { handsOf } from './hands'
import type { SharkMemory } from './profile'
import { moveOf } from './move-codes'
import { positionOf } from './position'
import type { Round } from './round'

/** The chance that any hand makes any bid, however well the player is known. */
const SLIP = 0.002
/** Bids further back than this were too easy to say much. */
const READ_BACK = 30
/** The book is not opened for a player less likely than this to follow it. */
const NEGLIGIBLE = 0.02

/** Another player at the table, as a shark pictures them during one decision. */
export interface Rival {
  /** Their cup, going by their bids so far. */
  readonly belief: Belief
  /** What they would do on turn after these bids. */
  forecast(bids: readonly Bid[]): Forecast
}

function mix(
  byHabit: readonly number[],
  byBook: ArrayLike<number> | undefined,
  bookish: number,
): number[] {
  const row = byHabit.slice()
  for (let hand = 0; hand < row.length; hand++)
    row[hand]! += bookish * ((byBook ? byBook[hand]! : 0) - row[hand]!)
  return row
}

function withBook(habits: Forecast, page: MoveChances, bookish: number): Forecast {
  const rows = new Map<Move, number[]>()
  let likely: Move[] | undefined
  return {
    likelyBids: () =>
      (likely ??= [...new Set([...habits.likelyBids(), ...page.keys()])].filter(
        (move) => move !== CHALLENGE,
      )),
    chances: (move) => cached(rows, move, () => mix(habits.chances(move), page.get(move), bookish)),
  }
}

function modelRival(
  { player, dice }: DiceSeat,
  view: LiarsDiceView,
  round: Round,
  memory: SharkMemory,
): Rival {
  const profile = memory.profiles.of(player)
  const hands = handsOf(dice)
  const bookish = inBook(view) ? profile.bookOdds.bookish() : 0
  const forecasts = new Map<Move | MoveChances, Forecast>()

  function forecast(bids: readonly Bid[]): Forecast {
    const standing = bids.at(-1) ?? null
    const habits = cached(forecasts, standing ? moveOf(standing) : 0, () =>
      forecastOf(profile, positionOf(hands, round, standing, memory.faceChances)),
    )
    if (bookish < NEGLIGIBLE) return habits
    const page = memory.book(dice, round.total - dice, bids)
    return cached(forecasts, page, () => withBook(habits, page, bookish))
  }

  let belief = priorBelief(hands, round.wild)
  view.bids.forEach((bid, turn) => {
    if (bid.player !== player || turn < view.bids.length - READ_BACK) return
    belief = posterior(belief, forecast(view.bids.slice(0, turn)).chances(moveOf(bid)), SLIP)
  })
  return { belief, forecast }
}

/** Everyone else who is still in, beginning with whoever plays after `player`. */
export function rivalsOf(
  player: string,
  view: LiarsDiceView,
  round: Round,
  memory: SharkMemory,
): Rival[] {
  return seatsAfter(withDice(view.seats), player)
    .slice(0, -1)
    .map((seat) => modelRival(seat, view, round, memory))
}
