export interface Season {
  readonly id: string
  /** Empty for the first season, which nobody named. */
  readonly name: string
  readonly startedAt: number
}

export interface LeagueStanding {
  readonly person: string
  readonly name: string
  readonly place: number
  readonly points: number
  readonly nights: number
  /** Nights finished in first place. */
  readonly titles: number
}

export interface NightHeading {
  readonly id: string
  readonly startedAt: number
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
  /** Newest first. */
  readonly nights: readonly NightHeading[]
}
