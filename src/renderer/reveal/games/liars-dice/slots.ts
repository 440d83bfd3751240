import type { Box, Point } from '../../../stage/geometry'

/** The room for the slots, and for the count of any matches beyond them. */
export const SLOTS: Box = { left: 100, top: 828, width: 1010, height: 148 }
export const SURPLUS_WIDTH = 100

const LARGEST_PITCH = 120
const DIE_SHARE = 0.94

export interface Slots {
  readonly die: number
  /** The middle of each slot. */
  readonly spots: readonly Point[]
  /** Where matches go once every slot is full. */
  readonly surplus: Point
}

/** One slot for each die of the bid, as large as fit. Only the bid decides, so they spoil nothing. */
export function slotsFor(count: number): Slots {
  const width = SLOTS.width - SURPLUS_WIDTH
  const pitchIn = (rows: number): number =>
    Math.min(LARGEST_PITCH, SLOTS.height / rows, width / Math.ceil(count / rows))
  const rows = [1, 2, 3, 4].reduce((best, each) => (pitchIn(each) > pitchIn(best) ? each : best))
  const pitch = Math.floor(pitchIn(rows))
  const columns = Math.ceil(count / rows)
  const top = SLOTS.top + SLOTS.height - rows * pitch

  return {
    die: Math.round(pitch * DIE_SHARE),
    spots: Array.from({ length: count }, (_, nth) => ({
      x: SLOTS.left + ((nth % columns) + 0.5) * pitch,
      y: top + (Math.floor(nth / columns) + 0.5) * pitch,
    })),
    surplus: { x: SLOTS.left + columns * pitch + SURPLUS_WIDTH / 2, y: top + (rows * pitch) / 2 },
  }
}
