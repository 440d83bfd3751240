/** The part of the lobby that the guests stand in. Its foot is the top of the counter. */
export const BAR = { width: 1136, counter: 538 } as const

/** Where a cup's foot is, from the top left of the bar. */
export interface Place {
  readonly x: number
  readonly y: number
}

export interface BarPlan {
  /** The width of a cup. */
  readonly size: number
  /** The width of a place, and so of a name. */
  readonly pitch: number
  /** The planks above the counter. */
  readonly shelves: readonly number[]
  readonly places: readonly Place[]
}

/** Up to `most` places stand in this many rows. */
const FITS = [
  { most: 4, rows: 1, size: 200, rise: 0 },
  { most: 6, rows: 1, size: 164, rise: 0 },
  { most: 12, rows: 2, size: 140, rise: 262 },
] as const
const CROWD = { rows: 3, size: 96, rise: 181 } as const
const WIDEST = 380

/** Places in reading order: along the counter while they fit, and then on shelves above it too. */
export function planBar(count: number): BarPlan {
  const { rows, size, rise } = FITS.find(({ most }) => count <= most) ?? CROWD
  const columns = Math.max(1, Math.ceil(count / rows))
  const pitch = Math.min(WIDEST, BAR.width / columns)
  const levels = Array.from({ length: rows }, (_, row) => BAR.counter - (rows - 1 - row) * rise)
  const places = levels.flatMap((y, row) => {
    const across = Math.floor((count + row) / rows)
    return Array.from({ length: across }, (_, nth) => ({
      x: BAR.width / 2 + (nth - (across - 1) / 2) * pitch,
      y,
    }))
  })
  return { size, pitch, shelves: levels.slice(0, -1), places }
}
