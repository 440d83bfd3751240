import type { EventKind } from './room'

export interface Season {
  readonly id: string
  /** Empty for the first season, which nobody named. */
  readonly name: string
  readonly startedAt: number
  /** How many of each person's nights count. A season without it counts all, by the fixed table. */
  readonly best?: number
}

export const BEST_NIGHTS = 8

export interface LeagueStanding {
  readonly person: string
  readonly name: string
  readonly place: number
  readonly points: number
  readonly nights: number
  /** Nights on which they won an event. */
  readonly titles: number
}

/** Teams of one name are one team. */
export type TeamLeagueStanding = Omit<LeagueStanding, 'person'>

/** One event. A night with two tournaments has two of these. */
export interface NightHeading {
  readonly id: string
  /** When the first game of its night was dealt. */
  readonly startedAt: number
  /** Null for a night stored before events were told apart. */
  readonly kind: EventKind | null
  /** False for an event that was cut short. It has no winners. */
  readonly finished: boolean
  readonly games: number
  readonly guests: number
  /** The names in first place. */
  readonly winners: readonly string[]
}

export interface NightResult {
  readonly person: string
  readonly name: string
  readonly place: number
  readonly points: number
  readonly games: number
  readonly wins: number
}

export interface LeagueView {
  /** Oldest first; the last is the current one. */
  readonly seasons: readonly Season[]
  /** The season that the standings and nights belong to. */
  readonly season: string
  readonly standings: readonly LeagueStanding[]
  readonly teams: readonly TeamLeagueStanding[]
  /** Newest first. */
  readonly nights: readonly NightHeading[]
}

/** The top of a season's tables, for all to see. */
export interface SeasonBoard {
  readonly season: Season
  readonly standings: readonly Omit<LeagueStanding, 'person'>[]
  readonly teams: readonly TeamLeagueStanding[]
}

export interface PersonHeading {
  readonly person: string
  readonly name: string
  /** Their entries of `nights`, in every season. */
  readonly entries: number
  /** The date of the latest, or null if they have none. */
  readonly playedAt: number | null
}

type PersonsNight = Pick<NightHeading, 'id' | 'startedAt' | 'kind'> &
  Pick<NightResult, 'place' | 'points'> & { readonly season: string }

export interface PersonView {
  readonly person: string
  readonly name: string
  /** Newest first. */
  readonly nights: readonly PersonsNight[]
}

/** What the league holds on one guest. */
export interface OwnRecord {
  /** In every season. */
  readonly nights: number
  readonly titles: number
  /** Their right challenges, and how often they were caught themselves. */
  readonly caught: number
  readonly caughtOut: number
  /** Null if they have not played this season. */
  readonly season: {
    readonly name: string
    readonly place: number
    readonly of: number
    readonly points: number
    /** Places gained tonight. Null if they had none before, or have no result yet. */
    readonly climbed: number | null
    /** The nearest person with more points. */
    readonly chasing: { readonly name: string; readonly by: number } | null
  } | null
}
