/** When the clock next reads `HH:MM`, so that "01:00" in the evening is after midnight. */
export function closingTime(clock: string, now: number): number | null {
  const [, hours, minutes] = /^([01]\d|2[0-3]):([0-5]\d)$/.exec(clock) ?? []
  if (!hours) return null
  const time = new Date(now)
  time.setHours(Number(hours), Number(minutes), 0, 0)
  // By the calendar rather than by 24 hours, for the nights when the clocks change.
  if (time.getTime() <= now) time.setDate(time.getDate() + 1)
  return time.getTime()
}

/** What the clock reads at this time, as `HH:MM`. */
export function clockAt(time: number): string {
  return new Date(time).toTimeString().slice(0, 5)
}
