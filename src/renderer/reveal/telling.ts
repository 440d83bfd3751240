import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import type { Verdict } from '#ui/games/game'
import { uiGame } from '#ui/games/index'
import { outcomeWords, verdictAt } from '#ui/games/verdict'
import { useWords } from '#ui/i18n/words'
import { useReveal, type RevealProgress } from '#ui/table-clock'
import { useNight } from '../stores/night'
import { duelOf, type Duel } from './duel'

export interface Telling extends RevealProgress {
  readonly duel: ComputedRef<Duel | null>
  readonly verdict: ComputedRef<Verdict | null>
  /** What the caller says: a line to the other player, which leads up to their own shout. */
  readonly shout: ComputedRef<{ by: string; lead: string; words: string } | null>
  /** Whether the verdict is out. */
  readonly decided: ComputedRef<boolean>
  /** What it costs the loser. */
  readonly outcome: ComputedRef<string | null>
  /** The shout, and from the verdict on, that. */
  readonly spoken: ComputedRef<string | null>
}

/** A reveal in words, and how far it has got. */
export function useTelling(game: () => GameMessage): Telling {
  const { t } = useI18n()
  const words = useWords()
  const night = useNight()
  const { progress, beat } = useReveal(game)
  const nameOf = (player: string): string => night.player(player).name

  const duel = computed(() => duelOf(game()))
  const verdict = computed(() => verdictAt(game(), t))
  const shout = computed(() => {
    if (!duel.value) return null
    const { name, look } = night.player(duel.value.caller)
    const message = uiGame(game().game).shout(game().public)
    const lead = message ? duel.value.reveal.call : look.call
    return {
      by: name,
      lead: t(`reveal.lead.${lead}`, { name: nameOf(duel.value.speaker) }),
      words: message ? t(message) : words.call(look.call),
    }
  })
  const decided = computed(() => progress.value >= REVEAL_BEATS.verdict)
  const outcome = computed(() => verdict.value && outcomeWords(verdict.value.outcome, t, nameOf))
  const spoken = computed(() => {
    if (!shout.value || !verdict.value) return null
    if (!decided.value) return `${shout.value.by}: ${shout.value.words}`
    return `${verdict.value.headline} ${outcome.value}`
  })

  return { progress, beat, duel, verdict, shout, decided, outcome, spoken }
}
