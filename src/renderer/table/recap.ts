import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Said } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import type { Remark } from '../games/game'
import { tvGame } from '../games/index'

/** The last round's bids as its reveal judged them, for the room to read while the cups are shaken. */
export function useRecap(game: () => GameMessage): ComputedRef<readonly Remark<Said>[]> {
  const revealed = shallowRef<GameMessage>()
  watch(game, (now) => now.public.reveal && (revealed.value = now), { immediate: true })

  return computed(() => {
    const last = revealed.value
    if (last?.table !== game().table || last.public.round !== game().public.round - 1) return []
    return tvGame(last.game)
      .remarks(last.public)
      .filter(({ held }) => held !== null)
  })
}
