import type { Clock } from '../../engine/index'

/** How late a sign of life may be. A phone that is saving power answers well within it. */
const GRACE = 2500

/** Finds out whether a client is still there. Those who ask meanwhile share one answer. */
export interface Probe {
  /** `prompt` brings about a sign of life, and returns how long that should take. */
  ask(prompt: () => number): Promise<boolean>
  /** True at any sign of life, and false when the connection ends. */
  settle(alive: boolean): void
}

export function createProbe(clock: Clock): Probe {
  let answer: Promise<boolean> | null = null
  let resolve: ((alive: boolean) => void) | null = null
  let cancel: (() => void) | null = null

  function settle(alive: boolean): void {
    cancel?.()
    resolve?.(alive)
    answer = resolve = cancel = null
  }

  // If the hub itself was held up, the answer is waiting unread. It gets one more turn.
  function giveUp(): void {
    cancel = clock.after(0, () => settle(false))
  }

  return {
    ask: (prompt) =>
      (answer ??= new Promise((then) => {
        resolve = then
        cancel = clock.after(prompt() + GRACE, giveUp)
      })),
    settle,
  }
}
