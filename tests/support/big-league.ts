import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

const WEEK = 7 * 24 * 3_600_000

/** Writes a format 1 league of one season. Each person comes to `guests * nights / people` nights. */
export function writeBigLeague(folder: string, { nights, people, guests }) {
  const startedAt = Date.parse('2016-01-01T19:00:00Z')
  const league = {
    format: 1,
    seasons: [{ id: 'season', name: '', startedAt }],
    people: Array.from({ length: people }, (_, number) => ({
      id: `person${number}`,
      name: `Regular ${number}`,
      readings: [`regular${number}`],
      phones: [String(number).padStart(43, 'p')],
    })),
    nights: Array.from({ length: nights }, (_, night) => ({
      id: `night${night}`,
      season: 'season',
      startedAt: startedAt + night * WEEK,
      games: Math.ceil(guests / 7),
      results: Array.from({ length: guests }, (_, rank) => ({
        player: `player${rank}`,
        person: `person${(night * (guests + 1) + rank) % people}`,
        place: rank + 1,
        games: 1 + (rank % 3),
        wins: rank === 0 ? 1 : 0,
      })),
      erased: [],
    })),
  }
  writeFileSync(join(folder, 'league.json'), JSON.stringify(league))
}
