/** The day on this machine's calendar, as `YYYY-MM-DD`. */
export function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
