import { chanceOf, holds, SCORES } from '#shared/games/bash/scores'
import type { BashView, Claim } from '#shared/games/bash/view'
import type { Hand } from '#shared/games/spec'
import type { Judged } from '../game'
import type { BashState } from './state'

export function standingClaim({ claims }: BashState): Claim | null {
  const last = claims.at(-1)
  return last ? { player: last.player, score: last.score } : null
}

export function publicView(state: BashState): BashView {
  return {
    round: state.round,
    rules: state.rules,
    seats: state.seats.map(({ player, dice }) => ({ player, lives: dice })),
    step: state.step,
    claim: standingClaim(state),
    claims: state.claims,
    reveal: state.reveal,
    chips: state.chips ?? null,
  }
}

export function privateView({ cup }: BashState, player: string): Hand | null {
  return cup?.thrower === player ? cup.hand : null
}

/** Only a challenged claim is ever judged. */
export function judge({ reveal, rules }: BashView): Judged<Claim>[] {
  if (reveal?.call !== 'challenge') return []
  const proofs = SCORES.filter((thrown) => holds(reveal.claim.score, thrown, rules.truth))
  return [{ said: reveal.claim, held: !reveal.right, chance: chanceOf(proofs) }]
}
