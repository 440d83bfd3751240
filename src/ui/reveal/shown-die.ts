/** A die under a lifted cup, and whether it counts towards what was challenged. */
export interface ShownDie {
  readonly face: number
  readonly counts: 'match' | 'wild' | 'no'
}
