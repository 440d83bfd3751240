import { setImmediate } from 'node:timers/promises'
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

type Reply = Outcome<object>

export type LeagueQuery = Extract<Request, { type: (typeof QUERIES)[number] }>

export function isLeagueQuery(request: Request): request is LeagueQuery {
  return QUERIES.some((type) => type === request.type)
}

/** Reads the league a slice at a time, so that a large one holds up no table. */
export function askLeague(night: Night, query: LeagueQuery): Reply | Promise<Reply> {
  return inSlices(answer(night, query))
}

/** Work that fits one slice is answered at once, and so in its turn. */
function inSlices(task: Task<Reply>): Reply | Promise<Reply> {
  const began = performance.now()
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value
    if (performance.now() - began >= SLICE) return setImmediate().then(() => inSlices(task))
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
