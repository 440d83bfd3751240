const LOW = 27
const MID = 50
const HIGH = 73

const CENTRE = [[MID, MID]]
const DIAGONAL = [
  [HIGH, LOW],
  [LOW, HIGH],
]
const CORNERS = [...DIAGONAL, [LOW, LOW], [HIGH, HIGH]]
const SIDES = [
  [LOW, MID],
  [HIGH, MID],
]

const PATHS = [
  CENTRE,
  DIAGONAL,
  [...DIAGONAL, ...CENTRE],
  CORNERS,
  [...CORNERS, ...CENTRE],
  [...CORNERS, ...SIDES],
].map((pips) => pips.map(([x, y]) => `M${x} ${y}h.01`).join(''))

/** A face's pips on a 100 by 100 square, as one path to stroke with round caps. */
export function pipPath(face: number): string {
  return PATHS[face - 1] ?? ''
}
