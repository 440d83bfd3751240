/** Fair dice pass this chi-squared, at five degrees of freedom, one night in a hundred. */
const RARE = 15.086
/** The test means little until each face is expected five times. */
const ENOUGH = 30

export function fairness(faces: readonly number[]): 'few' | 'ordinary' | 'rare' {
  const total = faces.reduce((sum, count) => sum + count, 0)
  if (total < ENOUGH) return 'few'
  const expected = total / faces.length
  const chiSquared = faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
  return chiSquared > RARE ? 'rare' : 'ordinary'
}
