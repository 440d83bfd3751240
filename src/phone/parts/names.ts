import type { Look } from '#shared/looks'
import { useHub } from '#ui/connection/hub'

type Id = string | null | undefined

/** For the moment between a game's message and the roster that names its players. */
const STRANGER: Look = { colour: 'tan', emblem: 'circle', call: 'liar' }

export function useNames(): { nameOf(id: Id): string; lookOf(id: Id): Look } {
  const hub = useHub()
  return {
    nameOf: (id) => hub.player(id)?.name ?? '…',
    lookOf: (id) => hub.player(id)?.look ?? STRANGER,
  }
}
