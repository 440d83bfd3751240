import type { Season } from '#shared/protocol/league'

export interface Person {
  readonly id: string
  readonly name: string
  /** Of every name that they have played under. */
  readonly readings: readonly string[]
  /** Hashes of the tokens that their phones last held. */
  readonly phones: readonly string[]
}

export interface Result {
  /** Their player id on that night. */
  readonly player: string
  readonly person: string
  readonly place: number
  readonly games: number
  readonly wins: number
}

export interface PastNight {
  readonly id: string
  readonly season: string
  readonly startedAt: number
  readonly games: number
  /** Best first. */
  readonly results: readonly Result[]
  /** Players whose person was deleted, so that recording the night again does not bring them back. */
  readonly erased: readonly string[]
}

/** Public results only. Everything is oldest first. */
export interface League {
  readonly seasons: readonly Season[]
  readonly people: readonly Person[]
  readonly nights: readonly PastNight[]
}

const POINTS = [10, 7, 5, 4, 3, 3, 2, 2]

/** Everyone who played gets at least one. */
export function pointsFor(place: number): number {
  return POINTS[place - 1] ?? 1
}

export function emptyLeague(season: string, now: number): League {
  return { seasons: [{ id: season, name: '', startedAt: now }], people: [], nights: [] }
}

export function currentSeason(league: League): string {
  return league.seasons.at(-1)?.id ?? ''
}

export function ownerOfPhone(people: readonly Person[], token: string | null): Person | undefined {
  return token === null ? undefined : people.find((person) => person.phones.includes(token))
}
