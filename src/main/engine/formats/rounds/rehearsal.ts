// A night played through in a few minutes by computer guests, so that staff learn the desk.

import { LIMITS } from '#shared/limits'
import type { Terms } from '#shared/rounds/plan'
import { lengthOf, wholeNight } from '#shared/rounds/timetable'
import { isRefusal } from '#shared/refusals'
import type { Night } from '../../night'
import { addBot } from '../../people/joining'
import { playersOf } from '../../people/player'
import { resultKey } from '../../records/results'
import { resultsOf } from '../../results/event'
import { MINUTE } from '../timed'
import type { Rounds } from './rounds'

const ROBOTS = 24
const TEAMS = ['Cogs', 'Sprockets', 'Springs', 'Rivets']
const TEAM_SIZE = 4
/** The last hands come on top of this. */
const LENGTH = 4 * MINUTE

export function setUpRehearsal(night: Night, terms: Terms): Pick<Rounds, 'rehearsal' | 'minute'> {
  const robots: string[] = []
  while (robots.length < ROBOTS && night.players.size < LIMITS.night) {
    const added = addBot(night, robots.length % 2 ? 'rookie' : 'regular')
    if (isRefusal(added)) break
    const team = terms.teams ? TEAMS[Math.floor(robots.length / TEAM_SIZE)] : undefined
    night.players.patch(added.player, { team })
    robots.push(added.player)
  }
  const minute = Math.round(LENGTH / lengthOf(wholeNight(terms)))
  return { rehearsal: { robots, tally: night.tally.value }, minute }
}

/** Half of them are slow to check in for the second round, so that the desk has something to cure. */
export function delayCheckIns(night: Night, { rehearsal, scored }: Rounds): void {
  if (scored !== 1) return
  for (const { id, drawn } of playersOf(night, rehearsal?.robots.slice(ROBOTS / 2) ?? []))
    if (drawn) night.players.patch(id, { called: true })
}

/** Leaves no trace of it. */
export function clearRehearsal(night: Night, { rehearsal, event }: Rounds): void {
  if (!rehearsal) return
  for (const id of rehearsal.robots) {
    night.players.delete(id)
    night.departed.delete(id)
  }
  for (const result of resultsOf(night, event)) night.results.delete(resultKey(result))
  night.events.delete(event)
  night.tally.set(rehearsal.tally)
}
