import type { Answer } from '#shared/protocol/commands'
import type { LeagueStanding, OwnRecord } from '#shared/protocol/league'
import type { ReadonlyNight } from '../night'
import { historyOf } from './history'
import { currentSeason, untilLeagueChanges } from './lookups'
import { tableOf, type SlicedWork } from './queries'

interface SeasonTables {
  readonly now: readonly LeagueStanding[]
  /** Without its latest night. */
  readonly before: readonly LeagueStanding[]
  readonly latestNight: string | undefined
}

function* seasonTables(night: ReadonlyNight): SlicedWork<SeasonTables> {
  const entries = night.entries.all().filter(({ season }) => season === currentSeason(night))
  const latestNight = entries.at(-1)?.night
  const earlier = entries.filter((entry) => entry.night !== latestNight)
  return {
    now: yield* tableOf(night, entries),
    before: yield* tableOf(night, earlier),
    latestNight,
  }
}

/** A whole room asks at once, so they all lend a hand with one piece of work. */
const sharedWork = untilLeagueChanges((night) => ({
  work: seasonTables(night),
  done: null as SeasonTables | null,
}))

export function* ownRecord(night: ReadonlyNight, player: string): SlicedWork<Answer<'record'>> {
  const person = night.people.get(night.links.get(player)?.person)?.id
  if (!person) return { record: null }
  const shared = sharedWork(night)
  while (!shared.done) {
    const step = shared.work.next()
    if (step.done) shared.done = step.value
    else yield
  }

  const { won, caught, caughtOut } = historyOf(night, person)
  return {
    record: {
      nights: won.length,
      titles: won.filter(Boolean).length,
      caught: [...caught.values()].reduce((sum, times) => sum + times, 0),
      caughtOut,
      season: rankIn(night, shared.done, person),
    },
  }
}

function rankIn(night: ReadonlyNight, tables: SeasonTables, person: string): OwnRecord['season'] {
  const [own, was] = [tables.now, tables.before].map((table) =>
    table.find((it) => it.person === person),
  )
  if (!own) return null
  const { place, points } = own
  const ahead = tables.now.findLast((line) => line.points > points)
  const tonight = tables.latestNight === night.room.value.night
  return {
    name: night.league.value.seasons.at(-1)?.name ?? '',
    place,
    of: tables.now.length,
    points,
    climbed: was && tonight ? was.place - place : null,
    chasing: ahead ? { name: ahead.name, by: ahead.points - points } : null,
  }
}
