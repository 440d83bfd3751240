/** A click this soon after a finger lifts is that same touch. */
const ECHO_MS = 500

interface Gestures {
  press(): void
  release(): void
  /** A key or a screen reader, which cannot hold. */
  activate(): void
}

/** Listeners for a button that can be held, swiped or clicked, each counted once. */
export function usePressAndHold(on: Gestures): Record<string, (event: Event) => void> {
  let down = false
  let liftedAt = -Infinity

  function lift({ timeStamp }: Event): void {
    if (!down) return
    down = false
    liftedAt = timeStamp
    on.release()
  }

  return {
    pointerdown() {
      down = true
      on.press()
    },
    pointerup: lift,
    pointercancel: lift,
    pointerleave: lift,
    click({ timeStamp }) {
      if (timeStamp - liftedAt > ECHO_MS) on.activate()
      liftedAt = -Infinity
    },
  }
}
