import * as v from 'valibot'
import type { Ref } from 'vue'
import type { GameId } from '#shared/games/index'
import type { Hand } from '#shared/games/spec'
import { useSettling } from '../../phone/cup/settling'
import { storedOnPhone } from '../../phone/stores/stored-on-phone'

const Faces = v.pipe(v.array(v.picklist([1, 2, 3, 4, 5, 6])), v.nonEmpty())

/** What lies under a bare cup, or null before a throw. It is kept, so a reload is no second throw. */
export function useKeptHand(game: GameId): Ref<Hand | null> {
  const hand = storedOnPhone<Hand | null>(`pocket.hand.${game}`, null, (it) => v.is(Faces, it))
  useSettling(() => hand.value !== null)
  return hand
}
