import type { Night, ReadonlyNight } from '../night'
import { appearanceKey, type Appearance, type LeagueEntry } from '../records/league'

export function currentSeason(night: ReadonlyNight): string {
  return night.league.value.seasons.at(-1)?.id ?? ''
}

export function dateOf(night: ReadonlyNight, appearance: Appearance): number {
  return night.find.entriesByNight(appearance.night)[0]?.startedAt ?? 0
}

/** The date of their latest night, or null if they have none. */
export function lastPlayed(night: ReadonlyNight, person: string): number | null {
  const dates = night.find.appearancesByPerson(person).map((each) => dateOf(night, each))
  return dates.length > 0 ? Math.max(...dates) : null
}

/** The entries that hold a line of this appearance. */
export function entriesOf(night: ReadonlyNight, { night: id, player }: Appearance): LeagueEntry[] {
  return night.find
    .entriesByNight(id)
    .filter(({ lines }) => lines.some((line) => line.player === player))
}

/** A person exists for as long as some night names them. */
export function dropIfUnnamed(night: Night, person: string): void {
  if (night.find.appearancesByPerson(person).length === 0) night.people.delete(person)
}

/** The person whom one of an entry's players was. */
export function personIn(
  night: ReadonlyNight,
  entry: LeagueEntry,
  player: string,
): string | undefined {
  return night.appearances.get(appearanceKey({ night: entry.night, player }))?.person
}

/** Returns a way to get a store that is made afresh whenever the league has changed. */
export function untilLeagueChanges<T>(
  make: (night: ReadonlyNight) => T,
): (night: ReadonlyNight) => T {
  const kept = new WeakMap<ReadonlyNight, { league: object; revision: number; value: T }>()
  return (night) => {
    const league = night.league.value
    const revision = night.people.revision + night.entries.revision + night.appearances.revision
    const known = kept.get(night)
    if (known?.league === league && known.revision === revision) return known.value
    const value = make(night)
    kept.set(night, { league, revision, value })
    return value
  }
}
