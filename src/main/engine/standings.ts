import type { Standing } from '#shared/protocol/room'
import type { Night } from './night'
import { anyPlayer, lookOf } from './people/player'

export interface Score {
  readonly player: string
  readonly games: number
  readonly wins: number
  readonly points: number
  readonly votes: number
  readonly rightVotes: number
  /** Their place in the night's latest tournament, which outranks any other result. */
  readonly tournamentPlace: number | null
}

export interface Tally {
  readonly games: number
  readonly faces: readonly number[]
}

export const EMPTY_TALLY: Tally = { games: 0, faces: [0, 0, 0, 0, 0, 0] }

export function rescore(
  night: Night,
  player: string,
  change: (score: Score) => Partial<Score>,
): void {
  const score = night.scores.get(player) ?? {
    player,
    games: 0,
    wins: 0,
    points: 0,
    votes: 0,
    rightVotes: 0,
    tournamentPlace: null,
  }
  night.scores.set(player, { ...score, ...change(score) })
}

export function scoreGame(
  night: Night,
  places: readonly (readonly string[])[],
  winner: string,
): void {
  night.tally.patch({ games: night.tally.value.games + 1 })
  places.forEach((place, index) => {
    const outlasted = places.slice(index + 1).flat().length
    for (const player of place) {
      rescore(night, player, ({ games, wins, points }) => ({
        games: games + 1,
        wins: wins + Number(player === winner),
        points: points + outlasted,
      }))
    }
  })
}

export function tallyFaces(night: Night, dice: readonly number[]): void {
  const faces = night.tally.value.faces.map(
    (count, index) => count + dice.filter((die) => die === index + 1).length,
  )
  night.tally.patch({ faces })
}

/** Sorts best first and numbers the places. Equals share one, and the next is skipped. */
export function ranked<T>(
  items: readonly T[],
  compare: (a: T, b: T) => number,
): (T & { place: number })[] {
  let place = 0
  return [...items].sort(compare).map((item, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1] as T, item) !== 0) place = index + 1
    return { ...item, place }
  })
}

function compareScores(a: Score, b: Score): number {
  const placed = (score: Score): number => score.tournamentPlace ?? Number.MAX_SAFE_INTEGER
  // Friendly games do not split players whom the tournament ranks alike.
  if (a.tournamentPlace !== null || b.tournamentPlace !== null) return placed(a) - placed(b)
  return b.points - a.points || b.wins - a.wins
}

export function standingsOf(night: Night): Standing[] {
  return ranked(night.scores.all(), compareScores).flatMap((score) => {
    const { player, place, games, wins, points, votes, rightVotes } = score
    const who = anyPlayer(night, player)
    if (!who) return []
    const look = lookOf(night, who)
    return [{ player, name: who.name, look, place, games, wins, points, votes, rightVotes }]
  })
}
