// How a party shares out its time, and what it plays. Times are in milliseconds.

import { GAME_IDS, specOf, type GameId } from '#shared/games/index'
import type { TimedEvent } from '#shared/protocol/event'
import { MINUTE } from '../timed'
import { LARGEST_RING } from './rings'

const SHORTEST_SLOT = 3 * MINUTE
/** Once two rings have fallen behind. A shorter slot holds no lap, so one ring waits for the other. */
const SHORTEST_FOR_TWO_RINGS = 4 * MINUTE
/** The final is given time for everyone to have a turn. */
const FINAL_PER_PLAYER = 20_000

/** The final included. */
export function plannedGames(minutes: number): number {
  return Math.min(Math.floor(minutes / 5), 6 + Math.floor(minutes / 30))
}

/** The time that is kept for the final. */
export function reserveOf(minutes: number, players: number): number {
  return Math.round(
    Math.max((minutes * MINUTE) / plannedGames(minutes), FINAL_PER_PLAYER * players),
  )
}

interface Progress {
  readonly minutes: number
  readonly players: number
  readonly played: number
  readonly left: number
}

/** The next game's slot, and how many games there will then have been. The last is the final. */
export function nextSlot({ minutes, players, played, left }: Progress): {
  length: number
  games: number
} {
  const spare = left - reserveOf(minutes, players)
  const shortest = players > LARGEST_RING && played > 0 ? SHORTEST_FOR_TWO_RINGS : SHORTEST_SLOT
  const toCome = Math.min(plannedGames(minutes) - 1 - played, Math.floor(spare / shortest))
  if (toCome < 1) return { length: left, games: played + 1 }
  return { length: Math.round(spare / toCome), games: played + toCome + 1 }
}

/** The games take turns, each with its next twist. The final is the first game again. */
export function gameAndTwist(
  number: number,
  final: boolean,
): { game: GameId; twist: TimedEvent['twist'] } {
  const index = final ? 0 : number - 1
  const game = GAME_IDS[index % GAME_IDS.length] as GameId
  const { twists } = specOf(game).scored
  return { game, twist: { ...twists[Math.floor(index / GAME_IDS.length) % twists.length] } }
}
