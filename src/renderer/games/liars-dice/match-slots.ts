import type { Point } from '../../stage/size'

const WIDTH = 900
const HEIGHT = 176
const LARGEST_PITCH = 140
const DIE_SHARE = 0.88

export interface Slots {
  readonly die: number
  /** The centre of each slot, measured from the centre of them all. */
  readonly spots: readonly Point[]
  /** Where matches pile up once every slot is full. */
  readonly surplus: Point
}

/** One slot for each die of the bid, as large as fit. Only the bid decides, so they spoil nothing. */
export function slotsFor(count: number): Slots {
  const pitchIn = (rows: number): number =>
    Math.min(LARGEST_PITCH, HEIGHT / rows, WIDTH / Math.ceil(count / rows))
  const rows = [1, 2, 3, 4, 5].reduce((best, each) => (pitchIn(each) > pitchIn(best) ? each : best))
  const pitch = Math.floor(pitchIn(rows))
  const columns = Math.ceil(count / rows)

  const spots = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns)
    const inRow = Math.min(columns, count - row * columns)
    return { x: ((i % columns) - (inRow - 1) / 2) * pitch, y: (row - (rows - 1) / 2) * pitch }
  })
  return {
    die: Math.round(pitch * DIE_SHARE),
    spots,
    surplus: { x: (columns * pitch) / 2 + 56, y: 0 },
  }
}
