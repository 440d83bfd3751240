// The timetable, laid out on the night's stopwatch.

import { scoredLineup } from '#shared/games/lineup'
import type { Lineup } from '#shared/games/index'
import { gameIn, roundsIn, timetable } from '#shared/rounds/timetable'
import type { ReadonlyNight } from '../../night'
import { preferencesOf } from '../../settings'
import { LAST_HAND, MINUTE } from '../timed'
import type { Rounds, TimedSlot } from './rounds'

// In minutes of the timetable.
const FINAL_CHECK_IN = 2
const SHORTEST_FINAL = 5
/** After the slowest table, so that its players see their result and where to go. */
const SHORTEST_GAP = 0.5
/** The same in a rehearsal, in milliseconds: long enough to read the desk. */
const REHEARSED_GAP = 18_000

export function isInstant(night: ReadonlyNight): boolean {
  return preferencesOf(night).pace === 'instant'
}

/** The rounds that have been dealt. */
export function dealtRounds({ stage, scored, final }: Rounds): number {
  return scored + Number(stage === 'play' && !final)
}

/** How many there will have been before the final. */
export function plannedRounds(rounds: Rounds): number {
  return dealtRounds(rounds) + roundsIn(rounds.ahead)
}

/** Works out afresh what follows the bell. */
export function replanned(night: ReadonlyNight, rounds: Rounds): Rounds {
  const { terms, wanted, finishBy, minute, bell, delay, hadBreak } = rounds
  const bellTime = night.now() + bell - night.playTime.read()
  // To the second, so that the time that a command takes to arrive costs no round a minute.
  const left = finishBy === null ? null : Math.ceil((finishBy - bellTime) / 1000 + 1) / 60 - delay
  const onBreak = !hadBreak && rounds.ahead[0]?.kind === 'break' && night.playTime.read() >= bell
  const progress = { played: dealtRounds(rounds), hadBreak, onBreak, left }

  let from = bell + delay * minute
  const ahead = timetable({ ...terms, rounds: wanted }, progress).map((slot): TimedSlot => {
    const skipped = isInstant(night) && (slot.kind === 'gap' || slot.kind === 'break')
    const timed = { ...slot, from, to: from + (skipped ? 0 : slot.minutes * minute) }
    from = timed.to
    return timed
  })
  return { ...rounds, ahead }
}

/** The round or the final that is dealt next. */
function nextGame({ ahead }: Rounds): TimedSlot | undefined {
  return ahead.find(({ kind }) => kind === 'round' || kind === 'final')
}

/** When the game that is being waited for is dealt. */
export function startOf(night: ReadonlyNight, rounds: Rounds): number {
  const { stage, since, minute, delay } = rounds
  if (stage !== 'doors' && isInstant(night)) return since
  if (rounds.final) return since + (FINAL_CHECK_IN + delay) * minute
  const shortest = rounds.rehearsal ? REHEARSED_GAP : SHORTEST_GAP * minute
  const earliest = stage === 'between' ? since + shortest : since
  return Math.max(nextGame(rounds)?.from ?? since, earliest)
}

export function plannedEnd({ ahead, bell, minute }: Rounds): number {
  return ahead.at(-1)?.to ?? bell + (LAST_HAND * minute) / MINUTE
}

/** The bell of the next game, if it is dealt at `start`. */
export function bellFrom(night: ReadonlyNight, rounds: Rounds, start: number): number {
  const { minute, finishBy } = rounds
  if (!rounds.final) return start + (nextGame(rounds)?.minutes ?? 0) * minute
  const closing = finishBy === null ? Infinity : night.playTime.read() + finishBy - night.now()
  const end = Math.min(plannedEnd(rounds), closing)
  return Math.max(start + SHORTEST_FINAL * minute, end - (LAST_HAND * minute) / MINUTE)
}

export function lineupOf({ terms, scored, final }: Rounds, seats: number): Lineup {
  return scoredLineup(
    gameIn({ kind: final ? 'final' : 'round', round: scored + 1 }, terms.game),
    seats,
  )
}
