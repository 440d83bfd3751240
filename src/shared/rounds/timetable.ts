// How a night of Rounds shares out its time. Everything here is in minutes.

import { GAME_IDS, type GameId } from '../games/index'

export const ROUND_COUNT = { least: 2, most: 10, usual: 4 } as const
export const ROUND_MINUTES = { least: 8, most: 20, usual: 12 } as const
export const LONGEST_BREAK = 60

/** For finding the next table. */
const GAP = 3
const GAP_WHEN_STAYING = 1
const FINAL = 10

export interface Shape {
  readonly rounds: number
  /** Of each round, unless there is a time to finish by. */
  readonly minutes: number
  readonly breakMinutes: number
  /** Everyone keeps their first table. */
  readonly stay: boolean
}

export interface Progress {
  readonly played: number
  readonly hadBreak: boolean
  /** The break has begun, so a change to the number of rounds no longer moves it. */
  readonly onBreak?: boolean
  /** Until the time to finish by, if there is one. */
  readonly left: number | null
}

export interface Slot {
  readonly kind: 'gap' | 'break' | 'round' | 'final'
  /** The round that it is, or leads up to. The final comes after the last. */
  readonly round: number
  readonly minutes: number
}

/** What is still to come, as each draw will set it if all goes to plan. */
export function timetable(shape: Shape, progress: Progress): Slot[] {
  const round = progress.played + 1
  if (round > shape.rounds) {
    return [
      { kind: 'gap', round, minutes: GAP },
      { kind: 'final', round, minutes: FINAL },
    ]
  }
  const breakAfter = progress.onBreak ? progress.played : Math.ceil(shape.rounds / 2)
  const breakToCome = !progress.hadBreak && progress.played <= breakAfter && shape.rounds > 1
  const pause = breakToCome ? shape.breakMinutes : 0
  const gap = shape.stay && round > 1 ? GAP_WHEN_STAYING : GAP
  const { left } = progress
  const each = left === null ? null : (left - pause - GAP - FINAL) / (shape.rounds - round + 1)
  const minutes =
    each === null ? shape.minutes : Math.min(ROUND_MINUTES.most, Math.floor(each) - gap)
  if (minutes < ROUND_MINUTES.least)
    return timetable({ ...shape, rounds: shape.rounds - 1 }, progress)

  const breaks = pause > 0 && progress.played === breakAfter
  const slots: Slot[] = [
    ...(breaks ? [{ kind: 'break' as const, round, minutes: pause }] : []),
    { kind: 'gap', round, minutes: gap },
    { kind: 'round', round, minutes },
  ]
  const next = {
    played: round,
    hadBreak: progress.hadBreak || breaks,
    left: left === null ? null : left - lengthOf(slots),
  }
  return [...slots, ...timetable(shape, next)]
}

export function wholeNight(shape: Shape, left: number | null = null): Slot[] {
  return timetable(shape, { played: 0, hadBreak: false, left })
}

export function lengthOf(slots: readonly Slot[]): number {
  return slots.reduce((sum, { minutes }) => sum + minutes, 0)
}

export function roundsIn(slots: readonly Pick<Slot, 'kind'>[]): number {
  return slots.filter(({ kind }) => kind === 'round').length
}

/** The least time in which a night with this break can be played. */
export function shortestNight({ breakMinutes }: Pick<Shape, 'breakMinutes'>): number {
  const [rounds, minutes] = [ROUND_COUNT.least, ROUND_MINUTES.least]
  return lengthOf(wholeNight({ rounds, minutes, breakMinutes, stay: false }))
}

/** The games take turns unless staff have `picked` one. The final is the first game. */
export function gameIn(
  { kind, round }: Pick<Slot, 'kind' | 'round'>,
  picked: GameId | null,
): GameId {
  const inTurn = GAME_IDS[kind === 'final' ? 0 : (round - 1) % GAME_IDS.length] as GameId
  return kind === 'final' ? inTurn : (picked ?? inTurn)
}
