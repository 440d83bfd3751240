/** A clock that moves only when told to. Waits of no length still run by themselves. */
export function fakeClock(start = Date.parse('2026-12-25T19:00:00Z')) {
  let now = start
  let offset = 0
  const waits = new Set<{ at: number; run: () => void }>()
  const settle = () => new Promise((resolve) => setImmediate(resolve))

  return {
    now: () => now + offset,
    elapsed: () => now - start,
    /** Moves the time of day alone, as setting the laptop's clock or waking it from sleep does. */
    shift: (milliseconds: number) => void (offset += milliseconds),
    after(milliseconds: number, run: () => void) {
      if (milliseconds <= 0) {
        const immediate = setImmediate(run)
        return () => clearImmediate(immediate)
      }
      const wait = { at: now + milliseconds, run }
      waits.add(wait)
      return () => void waits.delete(wait)
    },
    /** Runs what falls due, in order. `between` lets sockets answer, as they would in that time. */
    async advance(milliseconds: number, between: () => Promise<unknown> = settle) {
      const end = now + milliseconds
      for (;;) {
        await settle()
        const [next] = [...waits].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)
        if (!next) break
        waits.delete(next)
        now = next.at
        next.run()
        await between()
      }
      now = end
    },
  }
}
