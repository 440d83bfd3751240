import type { Countdown } from '#shared/protocol/game'

export interface Clock {
  /** The time of day. It jumps when someone sets the laptop's clock. */
  now(): number
  /** Milliseconds that only ever rise, for measuring waits. */
  elapsed(): number
  /** Returns a way to cancel. */
  after(milliseconds: number, run: () => unknown): () => void
}

/** The two clocks differ by a little at every reading, and only a real jump is news. */
export const CLOCK_JUMP = 1000

/** Something that falls due. It keeps its place in time for as long as its key stays the same. */
export interface Wait {
  readonly key: string
  readonly length: number
  readonly run: () => void | Promise<void>
}

interface Timer {
  readonly wait: Wait
  left: number
  /** When it last began to run, or null while it stands still. */
  since: number | null
  /** When it ends by the time of day, as last given out. */
  due?: number
  cancel?: () => void
}

/** A wait that throws is tried again after this long, so that its table is not left standing. */
const RETRY = 5000

/** One wait a slot, and a pause that holds them all. */
export interface Timers {
  set(slot: string, wait: Wait | null): void
  setPaused(paused: boolean): void
  countdown(slot: string): Countdown | null
  /** When the wait ends. Null if there is none, or while it stands still. */
  due(slot: string): number | null
  stop(): void
}

/** `spent` is told of a wait that ran without bringing about a new one. */
export function createTimers(clock: Clock, spent: (slot: string) => void): Timers {
  const timers = new Map<string, Timer>()
  let paused = false

  function leftOf({ left, since }: Timer): number {
    return Math.max(0, since === null ? left : left - (clock.elapsed() - since))
  }

  async function fire(slot: string, timer: Timer): Promise<void> {
    try {
      await timer.wait.run()
    } catch (error) {
      if (timers.get(slot) === timer) sync(slot, Object.assign(timer, { left: RETRY, since: null }))
      throw error
    }
    if (timers.get(slot) !== timer) return
    timers.delete(slot)
    spent(slot)
  }

  function sync(slot: string, timer: Timer): void {
    timer.cancel?.()
    timer.left = leftOf(timer)
    timer.since = paused ? null : clock.elapsed()
    timer.due = clock.now() + Math.round(timer.left)
    if (!paused) timer.cancel = clock.after(timer.left, () => fire(slot, timer))
  }

  function set(slot: string, wait: Wait | null): void {
    const old = timers.get(slot)
    if (old?.wait.key === wait?.key) return
    old?.cancel?.()
    timers.delete(slot)
    if (!wait) return
    const timer = { wait, left: wait.length, since: null }
    timers.set(slot, timer)
    sync(slot, timer)
  }

  return {
    set,
    setPaused(pause) {
      if (pause === paused) return
      paused = pause
      timers.forEach((timer, slot) => sync(slot, timer))
    },
    countdown(slot) {
      const timer = timers.get(slot)
      return timer ? { total: timer.wait.length, left: Math.round(leftOf(timer)) } : null
    },
    due(slot) {
      const timer = timers.get(slot)
      if (timer?.since == null) return null
      const due = clock.now() + Math.round(leftOf(timer))
      if (Math.abs(due - (timer.due ?? 0)) > CLOCK_JUMP) timer.due = due
      return timer.due ?? due
    },
    stop: () => [...timers.keys()].forEach((slot) => set(slot, null)),
  }
}
