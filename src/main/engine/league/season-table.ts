// A season's sums, for people and for teams alike.

import type { Season, TeamLeagueStanding } from '#shared/protocol/league'
import { ranked } from '../results/ranking'

interface Line {
  readonly name: string
  readonly place: number
  readonly points: number
}

export interface SeasonSums {
  /** Of several lines in one night, the best counts. The latest name is the one shown. */
  add(key: string, night: string, line: Line): void
  table(season: Pick<Season, 'best'> | undefined): (TeamLeagueStanding & { key: string })[]
}

export function createSums(): SeasonSums {
  const all = new Map<string, { name: string; night: string; readonly lines: Line[] }>()
  return {
    add(key, night, line) {
      const own = all.get(key) ?? { name: line.name, night: '', lines: [] }
      // The entries of one night come one after another.
      const rival = own.night === night ? own.lines.pop() : undefined
      own.lines.push(rival && rival.points >= line.points ? rival : line)
      all.set(key, Object.assign(own, { name: line.name, night }))
    },
    table(season) {
      const sums = [...all].map(([key, { name, lines }]) => {
        const counted = lines
          .map(({ points }) => points)
          .sort((a, b) => b - a)
          .slice(0, season?.best)
        return {
          key,
          name,
          points: counted.reduce((sum, points) => sum + points, 0),
          nights: lines.length,
          titles: lines.filter(({ place }) => place === 1).length,
          bestNight: season?.best ? (counted[0] ?? 0) : 0,
        }
      })
      return ranked(
        sums,
        (a, b) => b.points - a.points || b.titles - a.titles || b.bestNight - a.bestNight,
      ).map(({ bestNight, ...line }) => line)
    },
  }
}
