import { countMatches, standingBid } from '#shared/games/liars-dice/bidding'
import { exactCallsAllowed, SPOT_ON_CHIPS } from '#shared/games/liars-dice/moves'
import { withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import type { Bid, LiarsDiceView } from '#shared/games/liars-dice/view'
import { FACES } from '#shared/games/spec'
import { weightedPick, softmaxPick } from '../../random'
import { prizesOf, type MovePicker } from '../game'
import { CHALLENGE, type Move } from '../../strategy-files'
import { distributionOf, convolve, type Distribution } from './belief'
import { inBook, SOLVED_DICE } from './book'
import { handsOf } from './hands'
import type { SharkMemory } from './profile'
import { actionOf, EXACT } from './move-codes'
import { rivalsOf } from './rivals'
import { roundOf } from './round'
import { worthOfMoves, type Search } from './search'

/** How much worse than the best a move can be and still be mixed in. */
const TEMPERATURE = 0.012
/** The same against a player who may be sound, where the book's own mix counts too. */
const BOOK_TEMPERATURE = 0.5
/** The book's weight on a move that it never makes. It shrinks once a rival is probably sound. */
const OFF_BOOK = 0.01

/** On each face: the two lowest raises, and the counts around what the table should hold. */
function candidates({ round, held }: Search, dice: number, standing: Bid | null): Bid[] {
  return round.raises(standing).flatMap(({ count: lowest, face }) => {
    const likely = Math.round(held[face]! + (round.total - dice) * round.share(face))
    const reach = round.total > 30 ? [-6, -4, -2, 0] : [-3, -2, -1, 0, 1]
    const counts = new Set([lowest, lowest + 1, ...reach.map((offset) => likely + offset)])
    return [...counts].flatMap((count) =>
      count >= lowest && count <= round.total ? [{ count, face }] : [],
    )
  })
}

/** Spot-on costs every rival a die. Calza wins one back, or at least ends the round unharmed. */
function exactCall({ rivals, held }: Search, view: LiarsDiceView, dice: number, bid: Bid): number {
  const distribution = rivals.reduce<Distribution>(
    (sum, { belief }) => convolve(sum, distributionOf(belief, bid.face)),
    [1],
  )
  const right = distribution[bid.count - held[bid.face]!] ?? 0
  const forDice = view.rules.exact === 'spot-on' || dice < view.rules.dice ? 1 : 0
  return right * (view.chips ? SPOT_ON_CHIPS : forDice) - (1 - right)
}

export function shark(memory: SharkMemory): MovePicker<LiarsDice> {
  return ({ player, hand, public: view }, rng) => {
    const dice = hand ?? []
    const round = roundOf(view)
    const standing = standingBid(view)
    const page = inBook(view)
      ? memory.book(dice.length, round.total - dice.length, view.bids)
      : null
    const own = handsOf(dice.length).indexOf(dice)
    const byBook = (move: Move): number => page?.get(move)?.[own] ?? 0
    const { bookOdds } = memory.profiles.of(
      withDice(view.seats).find((seat) => seat.player !== player)!.player,
    )

    if (page && round.total <= SOLVED_DICE && !bookOdds.exploitable()) {
      // A table leaves out the hands that challenge, or that its own play never brings here.
      const moves = [...page.keys()].filter((move) => byBook(move) > 0)
      return actionOf(moves.length > 0 ? weightedPick(moves, byBook, rng) : CHALLENGE)
    }

    const held = [0, ...FACES.map((face) => countMatches(dice, face, round.wild))]
    const rivals = rivalsOf(player, view, round, memory)
    const search = { round, held, rng, rivals, ...prizesOf(view, rivals.length) }
    const worths = worthOfMoves(search, view.bids, candidates(search, dice.length, standing))
    if (standing && exactCallsAllowed(view))
      worths.set(EXACT, exactCall(search, view, dice.length, standing))

    // The sounder the rival seems, the more it takes to draw the shark away from the book.
    const pull = page ? BOOK_TEMPERATURE * bookOdds.bookish() ** 2 : 0
    const stray = OFF_BOOK * Math.min(1, 2 * (1 - bookOdds.bookish())) ** 2
    const appeal = (move: Move): number => worths.get(move)! + pull * Math.log(byBook(move) + stray)
    return actionOf(softmaxPick([...worths.keys()], appeal, pull + TEMPERATURE * search.won, rng))
  }
}
