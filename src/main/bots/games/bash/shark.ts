import { objection, passable } from '#shared/games/bash/moves'
import { rank, scoreOf, SCORES } from '#shared/games/bash/scores'
import { withLives } from '#shared/games/bash/seats'
import type { Bash } from '#shared/games/bash/spec'
import type { BashView } from '#shared/games/bash/view'
import { seatsAfter, type SeatView } from '#shared/games/spec'
import type { Profiles } from '../../profiles'
import { weightedPick, softmaxPick } from '../../random'
import type { MovePicker } from '../game'
import { expected, normalised } from '../../habit-model'
import { floorAt, type Profile } from './profile'
import { RANKS, THROWS } from './habits'
import { isLie, outlookOf, type Outlook, type Rival } from './search'
import type { Book } from './book'

/** How much worse than the best a move can be and still be mixed in. */
const TEMPERATURE = 0.02
/** The same against a player who may be sound, where the book's own mix counts too. */
const BOOK_TEMPERATURE = 0.15
/** The book's weight on a move that it never makes. */
const OFF_BOOK = 0.01
/** The chance that any throw is called anything, however well the player is known. */
const SLIP = 0.002

interface Option {
  readonly action: Bash['action']
  readonly byBook: number
  worth(outlook: Outlook): number
}

function modelRival({ calls, claims, bookOdds }: Profile, book: Book): Rival {
  const bookish = bookOdds.bookish()
  const mix = (byHabit: number, byBook: number): number => byHabit + bookish * (byBook - byHabit)
  const size = RANKS.length
  const known = new Float32Array(size ** 3).fill(-1)
  return {
    calls: (floor, claim) =>
      mix(
        expected(calls, (policy) => policy(floor, claim)),
        book.calls(floor, claim),
      ),
    claims(floor, claim, thrown) {
      const at = (floor * size + claim) * size + thrown
      if (known[at]! < 0) {
        const byHabit = expected(claims, (policy) => policy(floor, claim, thrown))
        known[at] = mix(byHabit, book.claims(floor, claim, thrown))
      }
      return known[at]!
    },
  }
}

function announcements({ hand, public: view }: SeatView<BashView>, book: Book): Option[] {
  const [floor, thrown] = [floorAt(view, view.claims.length), rank(scoreOf(hand ?? []))]
  return RANKS.slice(floor).map((claim) => ({
    action: { type: 'announce', score: SCORES[claim]! },
    byBook: book.claims(floor, claim, thrown),
    worth: (outlook) => outlook.claiming(floor, claim, Number(isLie(claim, thrown, view.rules))),
  }))
}

function answers(seat: SeatView<BashView>, book: Book, rival: (player: string) => Rival): Option[] {
  const { claims, rules } = seat.public
  // Those who passed the cup on have not seen it, so only its thrower's claim tells anything.
  const turn = claims.findLastIndex((each) => !each.passed)
  const [thrower, floor] = [rival(claims[turn]!.player), floorAt(seat.public, turn)]
  const told = rank(claims[turn]!.score)
  const cup = normalised(
    THROWS.map((chance, thrown) => chance * (thrower.claims(floor, told, thrown) + SLIP)),
  )
  const lie = (claim: number): number =>
    cup.reduce((sum, chance, thrown) => sum + (isLie(claim, thrown, rules) ? chance : 0), 0)

  const standing = rank(claims.at(-1)!.score)
  const calls = book.calls(floorAt(seat.public, claims.length - 1), standing)
  const options: Option[] = [
    {
      action: { type: 'challenge' },
      byBook: calls,
      worth: (outlook) => outlook.challenging(standing, lie(standing)),
    },
    {
      action: { type: 'clear' },
      byBook: 1 - calls,
      worth: (outlook) => outlook.believing(standing),
    },
    { action: { type: 'give-up' }, byBook: 1, worth: () => -1 },
    ...passable(seat.public).map((score): Option => ({
      action: { type: 'pass', score },
      byBook: 0,
      // A pass is doubted like a claim from someone who had that much to beat.
      worth: (outlook) => outlook.claiming(rank(score), rank(score), lie(rank(score))),
    })),
  ]
  return options.filter(({ action }) => objection(seat, action) === null)
}

function isSolved(view: BashView): boolean {
  const { rules } = view
  const classic = !rules.ties && rules.truth === 'at-least' && !rules.pass && !rules.double21
  return classic && withLives(view).length === 2
}

export function shark(profiles: Profiles<Profile>, openBook: () => Book): MovePicker<Bash> {
  return (seat, rng) => {
    const { player, public: view } = seat
    const book = openBook()
    const seats = seatsAfter(withLives(view), player)
    const others = seats.slice(0, -1).map((each) => each.player)
    const rival = (other: string): Rival => modelRival(profiles.of(other), book)
    const options = view.step === 'rolled' ? announcements(seat, book) : answers(seat, book, rival)

    const { bookOdds } = profiles.of(others[0]!)
    if (isSolved(view) && !bookOdds.exploitable())
      return weightedPick(options, ({ byBook }) => byBook, rng).action

    const outlook = outlookOf(others.map(rival), view, seats.at(-1)!.lives)
    const pull = (BOOK_TEMPERATURE * bookOdds.bookish()) / others.length
    const appeal = ({ worth, byBook }: Option): number =>
      worth(outlook) + pull * Math.log(byBook + OFF_BOOK)
    return softmaxPick(options, appeal, pull + TEMPERATURE, rng).action
  }
}
