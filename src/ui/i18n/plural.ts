/** Messages have the forms "one | other", or "none | one | other". */
export function pluralForm(language: string, count: number, forms: number): number {
  // French takes the singular for nought as well.
  const singular = language === 'fr' ? count < 2 : count === 1
  if (forms < 3) return Math.min(singular ? 0 : 1, forms - 1)
  if (count === 0) return 0
  return singular ? 1 : 2
}
