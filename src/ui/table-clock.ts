import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { REVEAL_BEATS, type RevealBeat } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from './connection/hub'

type Table = () => GameMessage | null | undefined

const TICK_MS = 40
const BEATS = Object.keys(REVEAL_BEATS) as RevealBeat[]

/** Milliseconds left on the table's clock, or null without one. It stands still while paused. */
export function useTimeLeft(table: Table): Readonly<Ref<number | null>> {
  const hub = useHub()
  const left = ref<number | null>(null)
  watch(
    table,
    (game, _, onCleanup) => {
      left.value = game?.clock?.left ?? null
      if (!game?.clock || game.paused) return
      const end = performance.now() - hub.ageOf(game) + game.clock.left
      const tick = (): void => void (left.value = Math.max(0, end - performance.now()))
      const timer = setInterval(tick, TICK_MS)
      onCleanup(() => clearInterval(timer))
      tick()
    },
    // At once, so that nothing is drawn from a new message with the old one's time.
    { immediate: true, flush: 'sync' },
  )
  return left
}

export interface RevealProgress {
  /** From 0 to 1. It changes many times a second, so derive steps from it before drawing. */
  readonly progress: ComputedRef<number>
  /** Null outside a reveal. */
  readonly beat: ComputedRef<RevealBeat | null>
}

/** How far a reveal has got. Every screen reads the same clock, so none gives the result away. */
export function useReveal(table: Table): RevealProgress {
  const revealing = computed(() => (table()?.phase === 'reveal' ? table() : null))
  const left = useTimeLeft(() => revealing.value)
  const progress = computed(() => {
    if (!revealing.value) return 0
    const total = revealing.value.clock?.total
    return total ? 1 - (left.value ?? 0) / total : 1
  })
  const beat = computed(() => {
    const begun = BEATS.filter((each) => REVEAL_BEATS[each] <= progress.value)
    return revealing.value ? (begun.pop() ?? null) : null
  })
  return { progress, beat }
}
