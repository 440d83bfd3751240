import * as v from 'valibot'
import { PRIZES } from '#shared/protocol/rounds'
import { Terms } from '#shared/rounds/plan'
import { flag, id, ids, text, time, whole, type Parsed } from '#shared/schema'
import type { Cell } from '../../ledger'
import type { Night } from '../../night'
import { FaceTally } from '../../records/room'

const TimedSlot = v.object({
  kind: v.picklist(['gap', 'break', 'round', 'final']),
  round: whole,
  minutes: v.number(),
  from: v.number(),
  to: v.number(),
})
export type TimedSlot = Parsed<typeof TimedSlot>

const Win = v.object({
  prize: v.picklist(PRIZES),
  players: ids,
  team: v.nullable(text),
  code: v.nullable(text),
  handed: flag,
})
export type Win = Parsed<typeof Win>

/** Times are by the night's stopwatch, apart from `startAt` and `finishBy`. */
export const Rounds = v.object({
  event: id,
  terms: Terms,
  /** How many rounds are wanted. Fewer are played if they do not fit. */
  wanted: whole,
  startAt: v.nullable(time),
  finishBy: v.nullable(time),
  /** How long a minute of the timetable lasts. */
  minute: v.number(),
  /** What a rehearsal must put back as it was. */
  rehearsal: v.nullable(v.object({ robots: ids, tally: FaceTally })),
  stage: v.picklist(['doors', 'between', 'break', 'play', 'over']),
  /** When that stage began. */
  since: v.number(),
  /** The rounds whose every table has ended. */
  scored: whole,
  /** Whether the game in play, or being called, is the final. */
  final: flag,
  /** The bell of the game in play or last played, or else when the night starts. */
  bell: v.number(),
  rung: flag,
  /** Past half-time. */
  closed: flag,
  /** What follows that bell. */
  ahead: v.array(TimedSlot),
  /** The minutes that staff have added to the first gap of it. */
  delay: whole,
  hadBreak: flag,
  /** The final waits for the host. */
  held: flag,
  /** What the host has asked to follow the hands in play. */
  ending: v.nullable(v.picklist(['final', 'crown'])),
  featured: v.nullable(whole),
  wins: v.array(Win),
})
export type Rounds = Parsed<typeof Rounds>

export type RoundsNight = Night & { readonly rounds: Cell<Rounds | null> }

export function runningRounds(night: RoundsNight): Rounds | null {
  return night.rounds.value?.stage === 'over' ? null : night.rounds.value
}

/** Whether a round is being played, and its bell has yet to ring. */
export function isMidRound({ stage, final, rung }: Rounds): boolean {
  return stage === 'play' && !final && !rung
}

/** Whether a draw has been made for a round that is still to be dealt. */
export function isSeating(rounds: Rounds): boolean {
  const { stage, final, ending, ahead } = rounds
  if (stage === 'doors' || stage === 'over' || final || ending || isMidRound(rounds)) return false
  return ahead.some(({ kind }) => kind === 'round')
}
