import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { randomId } from '../random'

export function newSeason(night: Night, name: string): void {
  const { seasons, nights } = night.league.value
  const played = seasons.filter((season) => nights.some((past) => past.season === season.id))
  night.league.patch({
    seasons: [...played, { id: randomId(night.random), name, startedAt: night.now() }],
  })
}

/** Both entries' results are kept. Where both played one night, the better one counts. */
export function mergePeople(night: Night, keep: string, merge: string): Outcome {
  const { people, nights } = night.league.value
  const kept = people.find(({ id }) => id === keep)
  const merged = people.find(({ id }) => id === merge)
  if (!kept || !merged || kept === merged) return refuse('no-such-entry')
  const one = {
    ...kept,
    readings: [...new Set([...kept.readings, ...merged.readings])],
    phones: [...kept.phones, ...merged.phones],
  }
  return night.league.patch({
    people: people
      .filter((person) => person !== merged)
      .map((person) => (person === kept ? one : person)),
    nights: nights.map((past) => ({
      ...past,
      results: past.results.map((result) =>
        result.person === merge ? { ...result, person: keep } : result,
      ),
    })),
  })
}

/** Everyone else keeps the places that they earned. */
export function deletePerson(night: Night, person: string): Outcome {
  const { people, nights } = night.league.value
  if (!people.some(({ id }) => id === person)) return refuse('no-such-entry')
  return night.league.patch({
    people: people.filter(({ id }) => id !== person),
    nights: nights.map((past) => ({
      ...past,
      results: past.results.filter((result) => result.person !== person),
      erased: [
        ...past.erased,
        ...past.results.filter((result) => result.person === person).map(({ player }) => player),
      ],
    })),
  })
}
