// What staff can change while the night runs.

import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { refuse, type Outcome } from '#shared/refusals'
import { ROUND_COUNT } from '#shared/rounds/timetable'
import type { EarlyEnd } from '../../format'
import { anyPlayer } from '../../people/player'
import { abandonEvent } from '../../results/ending'
import { abandon } from '../../table/interruptions'
import { liveTable, liveTables } from '../../table/table'
import { closeDoors, crown, dealNext, markOver, openGap, ringBell } from './evening'
import { seedFinal } from './final'
import { isSeating, type Rounds, type RoundsNight } from './rounds'
import { dealtRounds, plannedRounds, replanned } from './schedule'
import { cancelDraw, makeDraw } from './seating'

export function startRound(night: RoundsNight, rounds: Rounds): Outcome {
  if (rounds.stage === 'play') return refuse('round-running')
  night.room.patch({ paused: false })
  return rounds.stage === 'doors' ? closeDoors(night, rounds) : dealNext(night, rounds)
}

/** Plans the rest afresh, and draws or calls again if that changes what comes next. */
function changePlan(night: RoundsNight, before: Rounds, fields: Partial<Rounds>): Outcome {
  if (before.final && before.stage === 'play') return refuse('final-running')
  const rounds = replanned(night, { ...before, ...fields })
  const drawing = isSeating({ ...rounds, final: false })
  if (drawing === isSeating(before)) return night.rounds.set(withBreak(night, rounds))
  const playing = rounds.stage === 'play'
  const fromNow = { ...rounds, final: false, bell: night.playTime.read(), delay: 0 }
  const next = playing ? rounds : replanned(night, fromNow)
  cancelDraw(night)
  if (isSeating(next)) makeDraw(night, next)
  return playing ? night.rounds.set(next) : openGap(night, next)
}

/** Dropping a round can bring the break forward, into the gap that is running. */
function withBreak(night: RoundsNight, rounds: Rounds): Rounds {
  const [next] = rounds.ahead
  const due =
    rounds.stage === 'between' && next?.kind === 'break' && next.to > night.playTime.read()
  return due ? { ...rounds, stage: 'break' } : rounds
}

export function lengthenGap(night: RoundsNight, rounds: Rounds, minutes: number): Outcome {
  const delay = rounds.delay + minutes
  if (delay > LIMITS.gapMinutes) return refuse('gap-long')
  // A final that is waiting for the host has run out of check-in, and is given it afresh.
  const again = rounds.held ? { held: false, since: night.playTime.read(), delay: 0 } : {}
  return changePlan(night, rounds, { delay, ...again })
}

export function setRounds(night: RoundsNight, rounds: Rounds, wanted: number): Outcome {
  if (wanted < dealtRounds(rounds)) return refuse('round-running')
  const reopened = rounds.final ? { bell: night.playTime.read(), delay: 0 } : {}
  const fields = { wanted, ending: null, ...reopened }
  if (plannedRounds(replanned(night, { ...rounds, ...fields })) < wanted)
    return refuse('plan-tight')
  return wanted === plannedRounds(rounds) ? undefined : changePlan(night, rounds, fields)
}

export function setFinish(night: RoundsNight, rounds: Rounds, finishBy: number | null): Outcome {
  const past = finishBy !== null && finishBy < night.now()
  const fitting = plannedRounds(replanned(night, { ...rounds, finishBy }))
  const tooFew = dealtRounds(rounds) === 0 && fitting < Math.min(rounds.wanted, ROUND_COUNT.least)
  return past || tooFew ? refuse('plan-tight') : changePlan(night, rounds, { finishBy })
}

export function correct(night: RoundsNight, rounds: Rounds, fields: Fields<'correct'>): Outcome {
  const { event } = rounds
  if (!anyPlayer(night, fields.player)) return refuse('no-such-player')
  const { corrections = [] } = night.events.get(event) ?? {}
  if (corrections.length >= LIMITS.corrections) return refuse('corrections-full')
  const { player, points, reason } = fields
  const correction = { player, points, reason, at: night.now() }
  night.events.patch(event, { corrections: [...corrections, correction] })
  return rounds.final && rounds.stage !== 'play' ? seedFinal(night, rounds) : undefined
}

export function feature(night: RoundsNight, featured: number | null): Outcome {
  if (featured !== null && !liveTable(night, featured)) return refuse('no-such-table')
  return night.rounds.patch({ featured })
}

export function endEarly(night: RoundsNight, rounds: Rounds, how: EarlyEnd): Outcome {
  if (how === 'final' && rounds.final) return refuse('final-running')
  // The hands in play have to be finished.
  night.room.patch({ paused: false })
  if (how === 'abandon') {
    for (const table of liveTables(night)) abandon(night, table)
    markOver(night, rounds)
    return abandonEvent(night, rounds.event, true)
  }
  const last = { ...rounds, wanted: dealtRounds(rounds), delay: 0 }
  if (rounds.stage === 'play') return ringBell(night, { ...last, ending: how })
  if (how === 'crown') return crown(night, rounds)
  cancelDraw(night)
  return openGap(
    night,
    replanned(night, { ...last, stage: 'between', bell: night.playTime.read() }),
  )
}
