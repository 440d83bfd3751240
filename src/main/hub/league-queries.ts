import { setImmediate } from 'node:timers/promises'
import { LIMITS } from '#shared/limits'
import { isRefusal, refuse } from '#shared/refusals'
import {
  entriesNamed,
  findPeople,
  leagueView,
  linesOf,
  personView,
  type Night,
  type Outcome,
  type Task,
} from '../engine/index'
import type { Request } from './parsing'
import { exportSheet } from './sheets'

const QUERIES = ['league', 'league-night', 'find-people', 'person', 'export'] as const
/** Milliseconds of work before play gets a turn. */
const SLICE = 5
/** Up to this many appearances, no answer is longer than one full night's. */
const SMALL_LEAGUE = LIMITS.night

type Reply = Outcome<object>

export type LeagueQuery = Extract<Request, { type: (typeof QUERIES)[number] }>

export function isLeagueQuery(request: Request): request is LeagueQuery {
  return QUERIES.some((type) => type === request.type)
}

/** A long answer is worked out a slice at a time, so that it holds up no table. */
export function askLeague(night: Night, query: LeagueQuery): Reply | Promise<Reply> {
  const task = answer(night, query)
  const short = query.type === 'league-night' || night.appearances.size <= SMALL_LEAGUE
  return short ? atOnce(task) : inSlices(task)
}

function atOnce(task: Task<Reply>): Reply {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value
}

async function inSlices(task: Task<Reply>): Promise<Reply> {
  let began = performance.now()
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value
    if (performance.now() - began < SLICE) continue
    await setImmediate()
    began = performance.now()
  }
}

function* answer(night: Night, { type, fields }: LeagueQuery): Task<Reply> {
  switch (type) {
    case 'league': {
      const league = yield* leagueView(night, fields.season)
      return isRefusal(league) ? league : { league }
    }
    case 'league-night': {
      const entry = entriesNamed(night, fields.night).at(-1)
      return entry ? { results: linesOf(night, entry) } : refuse('no-such-entry')
    }
    case 'find-people':
      return yield* findPeople(night, fields.text)
    case 'person': {
      const person = personView(night, fields.person)
      return isRefusal(person) ? person : { person }
    }
    case 'export':
      return yield* exportSheet(night, fields)
  }
}
