// A party from its first slot to its champion.

import { scoredLineup } from '#shared/games/lineup'
import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { PARTY_MINUTES } from '#shared/protocol/event'
import { refuse, type Outcome } from '#shared/refusals'
import type { EarlyEnd } from '../../format'
import { clearRoom, readyRoom } from '../../hosting'
import { idsOf } from '../../people/player'
import { shuffled } from '../../random'
import { abandonEvent, endEvents } from '../../results/ending'
import { nextFixture, openEvent, resultsOf } from '../../results/event'
import { clearTables } from '../../table/finishing'
import { abandon, adjudicate } from '../../table/interruptions'
import { dealScored } from '../../table/scored'
import { HOME_TABLE, liveTables } from '../../table/table'
import { crownLeaders, finalRing, LAST_HAND, MINUTE } from '../timed'
import { entrantsOf, isFinal, isHeld, runningParty, type Party, type PartyNight } from './party'
import { drawRings } from './rings'
import { partyStandings, type PartyLine, type Unscored } from './standings'
import { gameAndTwist, nextSlot, reserveOf } from './timetable'

export function startParty(night: PartyNight, { minutes }: Fields<'party'>): Outcome {
  const refusal = readyRoom(night)
  if (refusal) return refusal
  if (night.players.size > LIMITS.table) return refuse('table-full')
  endEvents(night)
  clearRoom(night)
  const now = night.playTime.read()
  const event = openEvent(night, 'party').id
  const endsAt = now + Math.round(minutes * MINUTE)
  return openSlot(night, { event, minutes, endsAt, game: 1, openedAt: now, ending: null })
}

/** Plans a game that has yet to be dealt. A final that the host asked for takes only its reserve. */
function openSlot(night: PartyNight, slot: Omit<Party, 'stage' | 'games' | 'bell' | 'rung'>): void {
  const { minutes, game, openedAt } = slot
  const players = entrantsOf(night).length
  const hurried = slot.ending === 'final'
  const endsAt = Math.min(slot.endsAt, hurried ? openedAt + reserveOf(minutes, players) : Infinity)
  const { length, games } = nextSlot({
    minutes,
    players,
    played: game - 1,
    left: endsAt - openedAt,
  })
  const bell = openedAt + length - LAST_HAND
  night.party.set({ ...slot, stage: 'between', endsAt, games, bell, rung: false, ending: null })
}

export function linesOf(night: PartyNight, party: Party, unscored?: Unscored): PartyLine[] {
  const event = night.events.get(party.event)
  return event ? partyStandings(event, resultsOf(night, event.id), unscored) : []
}

export function dealGame(night: PartyNight, party: Party): void {
  const final = isFinal(party)
  const entrants = entrantsOf(night)
  const rings = final
    ? [finalRing(seeded(night, party, idsOf(entrants)))]
    : drawRings(entrants, night.random)
  const { game, twist } = gameAndTwist(party.game, final)

  clearTables(
    night,
    night.tables.all().filter(({ number }) => number > rings.length),
  )
  rings.forEach((ring, index) => {
    const lineup = scoredLineup(game, ring.length, twist)
    const fixture = nextFixture(night, party.event, party.game)
    dealScored(night, HOME_TABLE + index, { lineup, ring, fixture, final })
  })
  for (const { id } of night.players.all())
    if (!rings.flat().includes(id)) night.players.patch(id, { table: HOME_TABLE })
  night.party.patch({ stage: 'play' })
}

/** Best first. Lots settle a tie. */
function seeded(night: PartyNight, party: Party, players: readonly string[]): string[] {
  const lines = linesOf(night, party, { game: party.game, players })
  const placeOf = (id: string): number => lines.find(({ player }) => player === id)?.place ?? 0
  return shuffled(players, night.random).sort((a, b) => placeOf(a) - placeOf(b))
}

/** Runs after every step: a ring that has ended watches the other, and the last moves things on. */
export function advance(night: PartyNight): void {
  const party = night.party.value
  if (party?.stage !== 'play') return
  // With nobody to finish the hand in play, the host is not kept waiting for it.
  if (party.ending && isHeld(night)) for (const it of liveTables(night)) adjudicate(night, it)

  const [live, other] = liveTables(night)
  if (live) {
    for (const { id } of other ? [] : night.players.all())
      night.players.patch(id, { table: live.number })
  } else if (isFinal(party) || party.ending === 'crown') crown(night, party)
  else openSlot(night, { ...party, game: party.game + 1, openedAt: night.playTime.read() })
}

function crown(night: PartyNight, party: Party): void {
  markOver(night, party)
  crownLeaders(night, party.event, linesOf(night, party))
}

function markOver(night: PartyNight, party: Party): void {
  const dealt = party.stage === 'play'
  const game = dealt ? party.game : party.game - 1
  night.party.patch({ stage: 'over', game, ending: null })
}

export function endEarly(night: PartyNight, how: EarlyEnd): Outcome {
  const party = runningParty(night)
  if (!party) return refuse('no-party')
  if (how === 'final' && isFinal(party)) return refuse('final-running')
  // The hand in play has to be finished.
  night.room.patch({ paused: false })

  if (how === 'abandon') {
    for (const table of liveTables(night)) abandon(night, table)
    markOver(night, party)
    return abandonEvent(night, party.event, true)
  }
  if (party.stage === 'play') return night.party.patch({ ending: how })
  if (how === 'crown') return crown(night, party)
  return openSlot(night, { ...party, openedAt: night.playTime.read(), ending: how })
}

/** It takes back a finish that is still waiting for the hand in play. */
export function addTime(night: PartyNight): Outcome {
  const party = runningParty(night)
  if (!party) return refuse('no-party')
  const minutes = party.minutes + PARTY_MINUTES.added
  if (minutes > LIMITS.partyMinutes) return refuse('party-long')
  const added = PARTY_MINUTES.added * MINUTE
  const longer = { ...party, minutes, endsAt: party.endsAt + added, ending: null }

  if (party.stage === 'between') return openSlot(night, longer)
  if (isFinal(party)) return night.party.set({ ...longer, bell: party.bell + added, rung: false })
  const left = longer.endsAt - party.bell - LAST_HAND
  const { games } = nextSlot({
    minutes,
    players: entrantsOf(night).length,
    played: party.game,
    left,
  })
  return night.party.set({ ...longer, games })
}
