import { setImmediate } from 'node:timers/promises'
import { LIMITS } from '#shared/limits'
import type { QueryType, Request } from '#shared/protocol/commands'
import { refuse, type Outcome } from '#shared/refusals'
import {
  entriesNamed,
  findPeople,
  leagueView,
  linesOf,
  ownRecord,
  personView,
  seasonBoard,
  type ReadonlyNight,
  type SlicedWork,
} from '../engine/index'
import { exportCsv } from './csv-export'

/** Milliseconds of work before play gets a turn. */
const SLICE = 5
/** Up to this many appearances, no answer is longer than one full night's. */
const SMALL_LEAGUE = LIMITS.night

/** A long answer is worked out a slice at a time, so that it holds up no table. */
export function askLeague(
  night: ReadonlyNight,
  query: Request<QueryType>,
): Outcome<object> | Promise<Outcome<object>> {
  const task = answer(night, query)
  const short = query.type === 'league-night' || night.appearances.size <= SMALL_LEAGUE
  return short ? atOnce(task) : inSlices(task)
}

function atOnce(task: SlicedWork<Outcome<object>>): Outcome<object> {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value
}

async function inSlices(task: SlicedWork<Outcome<object>>): Promise<Outcome<object>> {
  let began = performance.now()
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value
    if (performance.now() - began < SLICE) continue
    await setImmediate()
    began = performance.now()
  }
}

function* answer(
  night: ReadonlyNight,
  { type, fields }: Request<QueryType>,
): SlicedWork<Outcome<object>> {
  switch (type) {
    case 'league':
      return yield* leagueView(night, fields.season)
    case 'league-night': {
      const entry = entriesNamed(night, fields.night).at(-1)
      return entry ? { results: linesOf(night, entry) } : refuse('no-such-entry')
    }
    case 'find-people':
      return yield* findPeople(night, fields.text)
    case 'person':
      return personView(night, fields.person)
    case 'board':
      return yield* seasonBoard(night)
    case 'record':
      return yield* ownRecord(night, fields.player)
    case 'export':
      return yield* exportCsv(night, fields)
  }
}
