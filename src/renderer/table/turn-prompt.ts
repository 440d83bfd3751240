import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'

export interface TurnPrompt {
  /** The message about the player on turn. Null while nobody can act. */
  readonly ask: ComputedRef<string | null>
  /** Messages that explain the turn to newcomers. */
  readonly hints: ComputedRef<readonly string[]>
  /** The player on turn, while they are offline and this screen's host has yet to decide. */
  readonly choosing: ComputedRef<string | null>
  readonly wait: () => void
}

export function useTurnPrompt(game: () => GameMessage, shake: Readonly<Ref<boolean>>): TurnPrompt {
  const night = useNight()

  const active = computed(() => (game().paused ? null : game().active))
  const prompt = computed(() =>
    active.value ? tvGame(game().game).talk.prompt(game().public, active.value, shake.value) : null,
  )
  /** Why it is not simply up to a guest. */
  const status = computed(() => {
    if (!active.value) return null
    if (game().standIns.includes(active.value)) return 'table.standingIn'
    const { online, bot } = night.player(active.value)
    return !online ? 'table.away' : bot ? 'table.thinking' : null
  })
  const away = computed(() => status.value === 'table.away')

  const waiting = ref(false)
  watch([active, away], () => (waiting.value = false))

  return {
    ask: computed(() => status.value ?? prompt.value?.ask ?? null),
    hints: computed(() => (status.value ? [] : (prompt.value?.hints ?? []))),
    choosing: computed(() => (away.value && night.hosting && !waiting.value ? active.value : null)),
    wait: () => void (waiting.value = true),
  }
}
