import { usePreferredReducedMotion } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import type { Place } from './floor-plan'

/** As long as the seat's own transition between places. */
const TRAVEL = { duration: 600, easing: 'ease-in-out' }
const FADE = { duration: 320 }

/**
 * Eases a seat into each new place. Its cup is drawn at the new size at once, so that it stays
 * sharp, and is scaled there from the old. With reduced motion the seat fades in instead.
 */
export function useTravel(
  place: () => Place,
  seat: Readonly<Ref<Element | null>>,
  cup: Readonly<Ref<Element | null>>,
): void {
  const motion = usePreferredReducedMotion()
  watch(place, (now, before) => {
    if (now.x === before.x && now.y === before.y) return
    if (motion.value === 'reduce') seat.value?.animate({ opacity: [0, 1] }, FADE)
    else if (now.size !== before.size) {
      cup.value?.animate({ transform: [`scale(${before.size / now.size})`, 'none'] }, TRAVEL)
    }
  })
}
