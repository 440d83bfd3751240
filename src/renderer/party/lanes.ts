// The standings as a race: a lane each, ranked from the top, in stage pixels.

import { LIMITS } from '#shared/limits'
import type { EventStanding } from '#shared/protocol/event'

const TRACK = { width: 1290, height: 790 } as const
const PER_COLUMN = 10
const TALLEST = 150
const GUTTER = 30
/** What the gains need behind a cup, and the cup with its name and total ahead. */
const ROOM = { behind: 200, ahead: 330 } as const
/** One column has room for whole names. */
const LONG_NAME = 200

export interface Spot {
  readonly x: number
  readonly y: number
  /** How far along its lane the cup is. */
  readonly run: number
}

export interface Lane {
  readonly line: EventStanding
  /** Before the latest game was scored, and after. */
  readonly from: Spot
  readonly to: Spot
  /** Places gained, or below zero, lost. */
  readonly climbed: number
}

export function pointsBefore({ points, gained }: EventStanding): number {
  return points - gained.table - gained.predictions
}

/** The view follows the pack: the last before the game is at the start, and the leader after it at the end. */
export function layLanes(all: readonly EventStanding[]): {
  width: number
  height: number
  lanes: Lane[]
} {
  const standings = all.slice(0, LIMITS.table)
  const columns = Math.max(1, Math.ceil(standings.length / PER_COLUMN))
  const rows = Math.max(1, Math.ceil(standings.length / columns))
  const width = (TRACK.width - (columns - 1) * GUTTER) / columns
  const height = Math.min(TALLEST, TRACK.height / rows)
  const least = Math.min(...standings.map(pointsBefore))
  const span = Math.max(1, ...standings.map(({ points }) => points - least))
  const earlier = [...standings].sort((a, b) => pointsBefore(b) - pointsBefore(a))

  const spot = (rank: number, points: number): Spot => ({
    x: Math.floor(rank / rows) * (width + GUTTER),
    y: (TRACK.height - rows * height) / 2 + (rank % rows) * height,
    run:
      ROOM.behind +
      ((points - least) / span) *
        (width - ROOM.behind - ROOM.ahead - (columns > 1 ? 0 : LONG_NAME)),
  })
  const lanes = standings.map((line, rank) => ({
    line,
    from: spot(earlier.indexOf(line), pointsBefore(line)),
    to: spot(rank, line.points),
    climbed: earlier.indexOf(line) - rank,
  }))
  return { width, height, lanes }
}
