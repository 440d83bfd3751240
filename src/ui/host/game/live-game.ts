import { computed, type ComputedRef } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '../../connection/hub'

/** The game in progress in a living room. A tournament's tables are run from its own controls. */
export function useLiveGame(): ComputedRef<GameMessage | undefined> {
  const { room, games } = useHub()
  return computed(() =>
    room.value?.tournament
      ? undefined
      : [...games.value.values()].find((it) => it.phase !== 'over'),
  )
}
