// What the formats that are made of scored games have in common. Times are in milliseconds.

import type { TurnTimer } from '#shared/pace'
import type { EventStanding } from '#shared/protocol/event'
import type { Placing } from '../format'
import type { Night, ReadonlyNight } from '../night'
import { anyPlayer, lookOf } from '../people/player'
import type { Totals } from '../records/results'
import { finishEvent } from '../results/ending'

export const MINUTE = 60_000
/** A last bell rings this long before the planned end, for the last hand. */
export const LAST_HAND = 30_000
/** A final's table points count this many times. */
export const FINAL_WEIGHT = 2
/** From this long before the bell, turns are shorter. */
const HURRY = 2 * MINUTE

/** `progress` is the format's own record. */
export function timedTurnTimer(
  night: ReadonlyNight,
  progress: { readonly stage: string; readonly bell: number } | null,
): TurnTimer {
  return progress?.stage === 'play' && progress.bell - night.playTime.read() <= HURRY ? 15 : 30
}

/** Odd places up and even places back, so that no also-ran sits where they can feed the leader. */
export function finalRing(bestFirst: readonly string[]): string[] {
  const odd = bestFirst.filter((_, index) => index % 2 === 0)
  return [...odd, ...bestFirst.filter((player) => !odd.includes(player)).reverse()]
}

interface Score {
  readonly points: number
  /** What settles a tie, in order. */
  readonly tiebreaks: readonly number[]
}

export function byScore(a: Score, b: Score): number {
  const gaps = a.tiebreaks.map((own, index) => (b.tiebreaks[index] ?? 0) - own)
  return b.points - a.points || (gaps.find((gap) => gap !== 0) ?? 0)
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0)
}

type Line = Pick<Placing, 'player' | 'place' | 'points' | 'card'>

/** A format's own places and points, beside the games and votes that every format counts alike. */
export function withTotals(lines: readonly Line[], totals: readonly Totals[]): Placing[] {
  const byPlayer = new Map(totals.map((line) => [line.player, line]))
  return lines.map(({ player, place, points, card }) => {
    const { games = 0, wins = 0, votes = 0, rightVotes = 0 } = byPlayer.get(player) ?? {}
    return { player, place, points, games, wins, votes, rightVotes, reached: null, card }
  })
}

/** The lines as the room is shown them. `catches` counts each player's right challenges. */
export function standingViews(
  night: ReadonlyNight,
  lines: readonly Pick<EventStanding, 'player' | 'place' | 'points' | 'gained'>[],
  catches: ReadonlyMap<string, number>,
): EventStanding[] {
  return lines.flatMap(({ player, place, points, gained }) => {
    const known = anyPlayer(night, player)
    if (!known) return []
    const caught = catches.get(player) ?? 0
    return { player, name: known.name, look: lookOf(night, known), place, points, gained, caught }
  })
}

/** An event in which nobody has scored has no champion. */
export function crownLeaders(night: Night, event: string, lines: readonly Line[]): void {
  const leaders = lines.filter(({ place, points }) => place === 1 && points > 0)
  const champions = leaders.map(({ player }) => player)
  finishEvent(night, event, champions)
}
