import type { GameMessage } from '#shared/protocol/game'
import type { RoundResult, Translate, Verdict } from './game'
import { uiGame } from './index'

/** Null outside a reveal. In a scored game its outcome is the payment. */
export function verdictAt(
  { game, public: view, payment }: GameMessage,
  t: Translate,
): Verdict | null {
  if (!view.reveal) return null
  const verdict = uiGame(game).verdict(view, view.reveal, t)
  if (!payment) return verdict
  const { from: player, to: rival, chips: count, forfeit } = payment
  const message = forfeit ? 'play.forfeits' : 'play.pays'
  return { ...verdict, outcome: { message, player, rival, count, good: false } }
}

export function outcomeWords(
  { message, player, rival, count = 1 }: RoundResult,
  t: Translate,
  nameOf: (player: string) => string,
): string {
  return t(message, { name: nameOf(player), rival: rival && nameOf(rival) }, count)
}
