/** A time that went by this recently has been missed, and is not tomorrow's. */
const MISSED_MS = 8 * 3600_000

/** When the clock next reads `HH:MM`, unless it has just done so. "01:00" in the evening is tonight. */
export function closingTime(clock: string, now: number): number | null {
  const [, hours, minutes] = /^([01]\d|2[0-3]):([0-5]\d)$/.exec(clock) ?? []
  if (!hours) return null
  const from = new Date(now - MISSED_MS)
  // By the calendar rather than by 24 hours, for the nights when the clocks change.
  const onDay = (day: number): number =>
    new Date(from.getFullYear(), from.getMonth(), day, Number(hours), Number(minutes)).getTime()
  const sameDay = onDay(from.getDate())
  return sameDay > from.getTime() ? sameDay : onDay(from.getDate() + 1)
}

/** What the clock reads at this time, as `HH:MM`. */
export function clockAt(time: number): string {
  return new Date(time).toTimeString().slice(0, 5)
}
