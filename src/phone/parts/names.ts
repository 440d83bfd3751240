import type { Look } from '#shared/looks'
import type { Character } from '#ui/cast/figure'
import { useHub } from '#ui/connection/hub'

type Id = string | null | undefined

/** For the moment between a game's message and the roster that names its players. */
const STRANGER: Look = { colour: 'tan', emblem: 'circle', call: 'liar' }

interface Names {
  nameOf(id: Id): string
  lookOf(id: Id): Look
  /** As much of a player as it takes to draw their cup. */
  cupOf(id: Id): Character
}

export function useNames(): Names {
  const hub = useHub()
  return {
    nameOf: (id) => hub.player(id)?.name ?? '…',
    lookOf: (id) => hub.player(id)?.look ?? STRANGER,
    cupOf: (id) => hub.player(id) ?? { look: STRANGER },
  }
}
