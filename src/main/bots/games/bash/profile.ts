import { rank, scoreOf } from '#shared/games/bash/scores'
import type { BashView } from '#shared/games/bash/view'
import { createBookOdds, type BookOdds } from '../../book-odds'
import { expected, createHabitModel, type HabitModel } from '../../habit-model'
import type { Profiles } from '../../profiles'
import { CALL_HABITS, CLAIM_HABITS, THROWS, TOP, type CallPolicy, type ClaimPolicy } from './habits'
import type { Book } from './book'

/** What finished rounds have shown of how one player plays. */
export interface Profile {
  readonly calls: HabitModel<CallPolicy>
  readonly claims: HabitModel<ClaimPolicy>
  readonly bookOdds: BookOdds
}

export function blankProfile(): Profile {
  return {
    calls: createHabitModel(CALL_HABITS),
    claims: createHabitModel(CLAIM_HABITS),
    bookOdds: createBookOdds(),
  }
}

/** The lowest rank that could be claimed at this turn of the round. */
export function floorAt({ claims, rules }: BashView, turn: number): number {
  const before = claims[turn - 1]
  return before ? rank(before.score) + Number(!rules.ties) : 0
}

/** Learns from each claim and its answer. Only a challenged throw is known; the rest are guessed. */
export function learnFromReveal(view: BashView, profiles: Profiles<Profile>, book: Book): void {
  const { claims, reveal } = view
  if (!reveal) return
  const shown = reveal.hands[reveal.claim.player]
  const lastThrow = claims.findLastIndex((claim) => !claim.passed)

  claims.forEach(({ player, score, passed }, turn) => {
    const [floor, claim] = [floorAt(view, turn), rank(score)]
    if (!passed) {
      const fit = (policy: ClaimPolicy): number =>
        shown && turn === lastThrow
          ? policy(floor, claim, rank(scoreOf(shown)))
          : THROWS.reduce((sum, chance, thrown) => sum + chance * policy(floor, claim, thrown), 0)
      const { claims: model, bookOdds } = profiles.of(player)
      bookOdds.weigh(expected(model, fit), fit(book.claims))
      model.learn(fit, 1 / (TOP + 1 - floor))
    }
    if (claim === TOP) return
    const believer = claims[turn + 1]?.player
    const fit = (policy: CallPolicy): number =>
      believer ? 1 - policy(floor, claim) : policy(floor, claim)
    const { calls, bookOdds } = profiles.of(believer ?? reveal.caller)
    bookOdds.weigh(expected(calls, fit), fit(book.calls))
    calls.learn(fit, 1 / 2)
  })
}
