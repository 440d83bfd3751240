import type { Mood } from '#ui/cast/moods'
import type { Point } from '../stage/geometry'
import type { Role } from './ring'

/** Whether a player's dice wait to be rolled, have settled, or play no part just now. */
export type RollState = 'waiting' | 'settled' | 'idle'

/** What the whole room knows about one seat. A mood may depend on nothing else. */
export interface SeatFacts {
  readonly role: Role
  /** Its number in play order, so that neighbours react differently. */
  readonly nth: number
  readonly out: boolean
  readonly online: boolean
  readonly roll: RollState
  readonly rattling: boolean
  /** Down to the last of several dice or lives. */
  readonly onTheBrink: boolean
}

export interface TableFacts {
  /** Bids or claims so far this round. */
  readonly said: number
  /** Whether the standing one is unlikely, to someone who has seen no dice. */
  readonly longShot: boolean
  /** Whether the turn timer is about to run out. */
  readonly hurried: boolean
}

/** What a long shot draws from the onlookers, in turn. */
const REACTIONS: readonly Mood[] = ['gasp', 'laugh', 'gasp', 'idle']

export function moodOf(seat: SeatFacts, table: TableFacts): Mood {
  if (seat.out) return 'ghost'
  if (seat.roll === 'waiting' && seat.rattling) return 'shake'
  if (!seat.online) return 'asleep'
  if (seat.role === 'turn') {
    return table.hurried || (seat.onTheBrink && table.said > 0) ? 'sweat' : 'turn'
  }
  if (seat.role === 'bidder') return table.said > 0 ? 'bid' : 'idle'
  if (!table.longShot) return 'idle'
  return REACTIONS[(seat.nth + table.said) % REACTIONS.length] ?? 'idle'
}

/** Each moving cup is a layer to be redrawn, so in a crowd only those that matter move. */
export function isLively(role: Role, mood: Mood, crowd: boolean): boolean {
  return !crowd || role === 'turn' || role === 'bidder' || mood === 'shake'
}

/** In few enough directions that most cups need no redrawing when they move up a place. */
export function gazeFrom(place: Point, watched: Point): readonly [number, number] {
  const step = (distance: number): number => (Math.abs(distance) < 150 ? 0 : Math.sign(distance))
  return [2 * step(watched.x - place.x), step(watched.y - place.y)]
}
