import type { Season } from '#shared/protocol/league'
import type { EventKind } from '#shared/protocol/room'
import type { Night } from '../night'

export interface League {
  /** Oldest first. */
  readonly seasons: readonly Season[]
  /** How many people have been deleted. Storage drops its old copies when this rises. */
  readonly deletions: number
}

export interface Person {
  readonly id: string
  readonly name: string
  /** Of every name that they answer to. */
  readonly readings: readonly string[]
}

/** A guest's final line in an event, with the points that it earned then. */
export interface EntryLine {
  readonly player: string
  readonly place: number
  readonly points: number
  readonly games: number
  readonly wins: number
}

/** One event in the league. It is never edited: appearances say whose its lines are. */
export interface Entry {
  /** The event's. */
  readonly id: string
  readonly night: string
  readonly season: string
  /** Null for a whole night from storage format 1. */
  readonly kind: EventKind | null
  readonly finished: boolean
  /** When the night's first game began. */
  readonly startedAt: number
  readonly games: number
  /** Best first. */
  readonly lines: readonly EntryLine[]
}

/** Says that one night's player was this person. */
export interface Appearance {
  readonly night: string
  readonly player: string
  readonly person: string
  /** Hashes of their phone's tokens. Empty if only their name was recognised. */
  readonly phones: readonly string[]
  /** Whether they were added on someone else's phone. */
  readonly borrowed: boolean
}

export function appearanceKey({ night, player }: Pick<Appearance, 'night' | 'player'>): string {
  return `${night}/${player}`
}

const POINTS = [10, 7, 5, 4, 3, 3, 2, 2]

/** Everyone who played gets at least one. */
export function pointsFor(place: number): number {
  return POINTS[place - 1] ?? 1
}

export function emptyLeague(season: string, now: number): League {
  return { seasons: [{ id: season, name: '', startedAt: now }], deletions: 0 }
}

export function currentSeason(night: Night): string {
  return night.league.value.seasons.at(-1)?.id ?? ''
}

export function dateOf(night: Night, appearance: Appearance): number {
  return night.find.entriesByNight(appearance.night)[0]?.startedAt ?? 0
}

/** The date of their latest night, or null if they have none. */
export function lastPlayed(night: Night, person: string): number | null {
  const dates = night.find.appearancesByPerson(person).map((each) => dateOf(night, each))
  return dates.length > 0 ? Math.max(...dates) : null
}

/** The entries that hold a line of this appearance. */
export function entriesOf(night: Night, { night: id, player }: Appearance): Entry[] {
  return night.find
    .entriesByNight(id)
    .filter(({ lines }) => lines.some((line) => line.player === player))
}

/** A person exists for as long as some night names them. */
export function dropIfUnnamed(night: Night, person: string): void {
  if (night.find.appearancesByPerson(person).length === 0) night.people.delete(person)
}
