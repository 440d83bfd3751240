import { scoredLineup } from '#shared/games/lineup'
import type { EventStanding, TimedEvent } from '#shared/protocol/event'
import type { FormatView } from '../../format'
import { idsOf } from '../../people/player'
import { catchCounts } from '../../results/catches'
import { resultsOf } from '../../results/event'
import { finaleOf } from '../../results/finale'
import { withoutWinner } from '../../results/ranking'
import { dealtIn, HOME_TABLE, liveTables, viewOf } from '../../table/table'
import { standingViews } from '../timed'
import { linesOf } from './evening'
import { entrantsOf, isFinal, isHeld, startOf, type Party, type PartyNight } from './party'
import { gameAndTwist } from './timetable'

export function partyView(night: PartyNight): FormatView {
  return {
    room() {
      const event = night.party.value && eventView(night, night.party.value)
      return () => ({ event })
    },
    named: () => [...new Set(night.tables.all().flatMap((table) => dealtIn(night, table)))],
  }
}

function eventView(night: PartyNight, party: Party): TimedEvent | null {
  const event = night.events.get(party.event)
  if (!event) return null
  const { timeOf } = night.playTime
  const { stage, game, games, ending } = party
  const final = isFinal(party)
  const { game: id, twist } = gameAndTwist(Math.max(1, game), final)
  const table = stage === 'play' ? night.tables.get(HOME_TABLE) : undefined
  const lines = standingsSoFar(night, party)
  const standings = event.state === 'abandoned' ? withoutWinner(lines) : lines
  const placed = standings.map(({ player }) => player)

  return {
    id: event.id,
    kind: 'party',
    startedAt: event.startedAt,
    game,
    games,
    final,
    twist,
    ending,
    stage: stage === 'play' && final ? 'final' : stage,
    lineup: table
      ? { game: table.game, rules: viewOf(table).rules }
      : scoredLineup(id, entrantsOf(night).length, twist),
    startsAt: stage === 'between' ? timeOf(startOf(night, party)) : null,
    bellAt: timeOf(party.bell),
    endsAt: timeOf(party.endsAt),
    rung: party.rung,
    held: isHeld(night),
    standings,
    champions: event.champions,
    finale: stage === 'over' ? finaleOf(resultsOf(night, event.id), placed) : null,
  }
}

/** A newcomer is shown with their points at once. A returner's are added at the deal. */
function unscoredPlayers(night: PartyNight, party: Party): string[] {
  if (party.stage !== 'between') return liveTables(night).flatMap((table) => dealtIn(night, table))
  const known = linesOf(night, party).map(({ player }) => player)
  return idsOf(entrantsOf(night)).filter((player) => !known.includes(player))
}

function standingsSoFar(night: PartyNight, party: Party): EventStanding[] {
  const catches = catchCounts(resultsOf(night, party.event))
  const unscored = { game: party.game, players: unscoredPlayers(night, party) }
  return standingViews(night, linesOf(night, party, unscored), catches)
}
