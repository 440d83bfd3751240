import type { Character } from '#ui/cast/figure'
import { useHub } from '#ui/connection/hub'
import { useNames } from '../parts/names'

/** As much of a player as it takes to draw their cup. */
export function useCast(): (id: string | null | undefined) => Character {
  const hub = useHub()
  const { lookOf } = useNames()
  return (id) => hub.player(id) ?? { look: lookOf(id) }
}
