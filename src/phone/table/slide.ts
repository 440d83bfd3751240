import { ref, type Ref } from 'vue'

/** The share of its track that a knob must have covered when the finger lifts. */
export const FAR_ENOUGH = 0.85

interface Slide {
  /** How far along the knob is, from 0 to 1, or null while no finger is on it. */
  readonly share: Readonly<Ref<number | null>>
  /** A finger has landed on a knob that has `room` pixels to travel. */
  grab(event: PointerEvent, room: number): void
  move(event: PointerEvent): void
  /** Whether lifting this finger completes the slide. */
  release(event: PointerEvent): boolean
  drop(): void
}

/** One finger's drag from left to right. Other fingers are ignored. */
export function useSlide(): Slide {
  const share = ref<number | null>(null)
  let finger: { id: number; from: number; room: number } | null = null

  function move({ pointerId, clientX }: PointerEvent): void {
    if (finger?.id !== pointerId) return
    share.value = Math.min(1, Math.max(0, (clientX - finger.from) / finger.room))
  }

  function drop(): void {
    finger = share.value = null
  }

  return {
    share,
    grab({ pointerId, clientX, button }, room) {
      if (finger || button !== 0 || room <= 0) return
      finger = { id: pointerId, from: clientX, room }
      share.value = 0
    },
    move,
    release(event) {
      if (finger?.id !== event.pointerId) return false
      move(event)
      const completed = (share.value ?? 0) >= FAR_ENOUGH
      drop()
      return completed
    },
    drop,
  }
}
