/** Never rounds a doubt into a certainty. */
export function percent(chance: number, locale: string): string {
  const shown = chance <= 0 || chance >= 1 ? chance : Math.min(0.99, Math.max(0.01, chance))
  return shown.toLocaleString(locale, { style: 'percent' })
}
