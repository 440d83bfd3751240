import type { EventView, NightSummary, Standing } from '#shared/protocol/room'
import { EMPTY_TALLY } from '../hosting'
import type { ReadonlyNight } from '../night'
import { anyPlayer, lookOf } from '../people/player'
import type { Event } from '../records/results'
import { gamesOf, standingsOf } from '../results/standings'

export const EMPTY_SUMMARY: NightSummary = {
  games: 0,
  events: [],
  standings: [],
  ...EMPTY_TALLY,
}

export function summaryOf(night: ReadonlyNight): NightSummary {
  const events = night.events
    .all()
    .map((event) => eventView(night, event))
    .filter(({ state, games }) => state !== 'abandoned' || games > 0)
  const last = night.events.get(events.at(-1)?.id)
  return {
    games: events.reduce((sum, { games }) => sum + games, 0),
    events,
    standings: last ? standingsView(night, last) : [],
    faces: night.tally.value.faces,
  }
}

function eventView(night: ReadonlyNight, event: Event): EventView {
  const { id, kind, state } = event
  const champions = event.champions
    .flatMap((player) => anyPlayer(night, player) ?? [])
    .map(({ id, name }) => ({ player: id, name }))
  return { id, kind, state, games: gamesOf(night, event), champions }
}

function standingsView(night: ReadonlyNight, event: Event): Standing[] {
  const juries = night.logs
    .all()
    .filter(({ fixture }) => fixture?.event === event.id)
    .map(({ jury }) => jury)
  return standingsOf(night, event, juries).flatMap(({ card, ...line }) => {
    const player = anyPlayer(night, line.player)
    return player ? [{ ...line, name: player.name, look: lookOf(night, player) }] : []
  })
}
