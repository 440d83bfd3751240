import * as v from 'valibot'

const [id, name, number, words] = [v.string(), v.string(), v.number(), v.array(v.string())]

const OldLeague = v.object({
  seasons: v.pipe(v.array(v.object({ id, name, startedAt: number })), v.nonEmpty()),
  people: v.array(v.object({ id, name, readings: words, phones: words })),
  nights: v.array(
    v.object({
      id,
      season: id,
      startedAt: number,
      games: number,
      results: v.array(
        v.object({ player: id, person: id, place: number, games: number, wins: number }),
      ),
    }),
  ),
})

/** Format 1 stored places alone. These are the points that it gave them, whatever a place earns now. */
const POINTS = [10, 7, 5, 4, 3, 3, 2, 2]

/** Each night becomes one entry. It draws no ids, so a second run gives the same league. */
export function migrateLeague(json: unknown): unknown {
  const { seasons, people, nights } = v.parse(OldLeague, json)
  const appearances = nights.flatMap(({ id: night, results }) =>
    results.map(({ player, person }) => ({
      night,
      player,
      person,
      phones: [] as string[],
      borrowed: false,
    })),
  )
  // Nothing says on which night a phone was used, so the latest gets them all.
  const latest = new Map(appearances.map((appearance) => [appearance.person, appearance]))
  for (const { id, phones } of people) latest.get(id)?.phones.push(...phones)

  return {
    seasons,
    deletions: 0,
    people: people.map(({ id, name, readings }) => ({ id, name, readings })),
    entries: nights.map(({ results, ...night }) => ({
      ...night,
      night: night.id,
      kind: null,
      finished: true,
      lines: results.map(({ person, ...line }) => ({
        ...line,
        points: POINTS[line.place - 1] ?? 1,
      })),
    })),
    appearances,
  }
}
