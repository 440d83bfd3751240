import { rank, scoreOf } from '#shared/games/bash/scores'
import type { BashView } from '#shared/games/bash/view'
import type { Dossiers } from '../dossiers'
import { gatherEvidence, type Evidence } from '../evidence'
import { expected, startReading, type Reading } from '../reading'
import { CALL_HABITS, CLAIM_HABITS, THROWS, TOP, type CallWay, type ClaimWay } from './habits'
import type { Book } from './solved'

/** What finished rounds have shown of how one player plays. */
export interface Dossier {
  readonly calls: Reading<CallWay>
  readonly claims: Reading<ClaimWay>
  readonly evidence: Evidence
}

export function blankDossier(): Dossier {
  return {
    calls: startReading(CALL_HABITS),
    claims: startReading(CLAIM_HABITS),
    evidence: gatherEvidence(),
  }
}

/** The lowest rank that could be claimed at this turn of the round. */
export function floorAt({ claims, rules }: BashView, turn: number): number {
  const before = claims[turn - 1]
  return before ? rank(before.score) + Number(!rules.ties) : 0
}

/** Learns from each claim and its answer. Only a challenged throw is known; the rest are guessed. */
export function learnFromReveal(view: BashView, dossiers: Dossiers<Dossier>, book: Book): void {
  const { claims, reveal } = view
  if (!reveal) return
  const shown = reveal.hands[reveal.claim.player]
  const lastThrow = claims.findLastIndex((claim) => !claim.passed)

  claims.forEach(({ player, score, passed }, turn) => {
    const [floor, claim] = [floorAt(view, turn), rank(score)]
    if (!passed) {
      const fit = (way: ClaimWay): number =>
        shown && turn === lastThrow
          ? way(floor, claim, rank(scoreOf(shown)))
          : THROWS.reduce((sum, chance, thrown) => sum + chance * way(floor, claim, thrown), 0)
      const { claims: reading, evidence } = dossiers.of(player)
      evidence.weigh(expected(reading, fit), fit(book.claims))
      reading.learn(fit, 1 / (TOP + 1 - floor))
    }
    if (claim === TOP) return
    const believer = claims[turn + 1]?.player
    const fit = (way: CallWay): number => (believer ? 1 - way(floor, claim) : way(floor, claim))
    const { calls, evidence } = dossiers.of(believer ?? reveal.caller)
    evidence.weigh(expected(calls, fit), fit(book.calls))
    calls.learn(fit, 1 / 2)
  })
}
