import { STAGE, type Point } from '../stage/geometry'
import { BACK_ROWS, DUELS, type BackRow, type Front } from './layouts'

/** Where a cup has its foot, in stage pixels. */
export interface Place extends Point {
  /** The cup's width. */
  readonly size: number
  /** The most that its name may take. */
  readonly width: number
  /** The edge of the table that it sits at, which decides where its labels fit. */
  readonly edge: 'front' | 'far' | 'left' | 'right'
}

export interface FloorPlan extends Front {
  /** A `ring` has half of the stage. */
  readonly density: BackRow['density'] | 'ring'
  /** From beside the player on turn, round the far side, to beside the bidder. */
  readonly back: readonly Place[]
}

const GUTTER = 8

function farSide(count: number, { size, far }: BackRow): Place[] {
  const pitch = Math.min(far.pitch, far.span / Math.max(1, count - 1))
  return Array.from({ length: count }, (_, nth) => {
    const offset = (nth - (count - 1) / 2) * pitch
    const x = Math.round(STAGE.width / 2 + offset)
    const toMargin = STAGE.width / 2 - STAGE.marginX - Math.abs(offset)
    return {
      x,
      y: Math.round(far.y + far.bow * ((2 * offset) / far.span) ** 2),
      size,
      width: Math.floor(Math.min(pitch - GUTTER, 2 * toMargin)),
      edge: 'far',
    }
  })
}

function leftSide(count: number, { size, sides }: BackRow): Place[] {
  if (!sides || count < sides.from) return []
  const { width, feet } = sides
  return feet.map((y) => ({ x: STAGE.marginX + width / 2, y, size, width, edge: 'left' }))
}

/** The table for so many players. A game with a `ladder` gives up the near edge to it. */
export function floorPlan(players: number, ladder: boolean): FloorPlan {
  const count = Math.max(0, players - 2)
  const kind = ladder ? 'ladder' : 'open'
  const { roomy, snug, crowded } = BACK_ROWS[kind]
  const row = count <= roomy.most ? roomy : count <= snug.most ? snug : crowded
  const left = leftSide(count, row)
  const right = left.map((it): Place => ({ ...it, x: STAGE.width - it.x, edge: 'right' }))
  return {
    ...(count === 0 ? DUELS[kind] : row.front),
    density: row.density,
    back: [...left, ...farSide(count - 2 * left.length, row), ...right.reverse()],
  }
}
