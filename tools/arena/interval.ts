const Z_95 = 1.96

/** Wilson's 95% interval for a share of wins. */
export function interval(wins: number, games: number): [number, number] {
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)
  const middle = wins + Z_95 ** 2 / 2
  return [(middle - spread) / (games + Z_95 ** 2), (middle + spread) / (games + Z_95 ** 2)]
}
