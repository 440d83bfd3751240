import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { USUAL_TERMS } from '#shared/protocol/rounds'
import { refuse, type Outcome } from '#shared/refusals'
import type { Terms } from '#shared/rounds/plan'
import { ROUND_COUNT, shortestNight } from '#shared/rounds/timetable'
import { clearRoom, readyRoom } from '../../hosting'
import { endEvents } from '../../results/ending'
import { openEvent } from '../../results/event'
import { MINUTE } from '../timed'
import { closeDoors } from './evening'
import { setUpRehearsal } from './rehearsal'
import type { Rounds, RoundsNight } from './rounds'
import { plannedRounds, replanned } from './schedule'

function openDoors(night: RoundsNight, terms: Terms, wait: number, more: Partial<Rounds>): Outcome {
  const since = night.playTime.read()
  const event = openEvent(night, 'rounds').id
  if (more.rehearsal) night.events.patch(event, { rehearsal: true })
  const rounds = replanned(night, {
    event,
    terms,
    wanted: terms.rounds,
    startAt: null,
    finishBy: null,
    minute: MINUTE,
    rehearsal: null,
    stage: 'doors',
    since,
    scored: 0,
    final: false,
    bell: since + wait,
    rung: false,
    closed: false,
    ahead: [],
    delay: 0,
    hadBreak: false,
    held: false,
    ending: null,
    featured: null,
    wins: [],
    ...more,
  })
  if (plannedRounds(rounds) < ROUND_COUNT.least)
    return refuse('plan-tight', `It needs at least ${shortestNight(terms)} minutes.`)
  return wait > 0 ? night.rounds.set(rounds) : closeDoors(night, rounds)
}

function takeRoom(night: RoundsNight, fewest: number): Outcome {
  const refusal = readyRoom(night, fewest)
  if (refusal) return refusal
  endEvents(night)
  return clearRoom(night)
}

export function startRounds(night: RoundsNight, fields: Fields<'rounds'>): Outcome {
  const { finishBy = null, startAt = null, ...given } = fields
  const wait = Math.max(0, (startAt ?? 0) - night.now())
  if (wait > LIMITS.doorsHours * 60 * MINUTE) return refuse('plan-early')
  const terms = { ...USUAL_TERMS, ...given }
  return takeRoom(night, wait > 0 ? 0 : 2) ?? openDoors(night, terms, wait, { startAt, finishBy })
}

export function rehearse(night: RoundsNight, fields: Fields<'rehearse'>): Outcome {
  const terms = { ...USUAL_TERMS, ...fields }
  return takeRoom(night, 0) ?? openDoors(night, terms, 0, setUpRehearsal(night, terms))
}
