import { finalSize } from '#shared/heats'
import type { Fields } from '#shared/protocol/commands'
import type { Match } from '#shared/protocol/tournament'
import { isRefusal, refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { idsOf, playersOf, type Player } from '../people/player'
import { shuffled } from '../random'
import { finishEvent } from '../results/closing'
import { nextFixture, openEvent, writeResult } from '../results/event'
import { pickLineup } from '../settings'
import { clearTables } from '../table/finishing'
import { deal } from '../table/rounds'
import { liveTable } from '../table/table'
import { drawTables } from './draw'
import { callTo } from './placing'
import { currentHeat, matchAt, openMatch, patchMatch, type Tournament } from './tournament'

export function openTournament(night: Night, fields: Fields<'tournament'>): Outcome {
  const lineup = pickLineup(night, fields)
  if (isRefusal(lineup)) return lineup
  const { tableSize, finishBy = null } = fields
  const tournament: Tournament = {
    event: openEvent(night, 'knockout').id,
    lineup,
    tableSize,
    finishBy,
    stage: 'heat',
    heats: [],
    final: false,
    held: false,
    withdrawn: [],
    byes: [],
    champion: null,
  }
  return drawHeat(night, tournament, night.players.all(), [])
}

export function moveClosingTime(night: Night, finishBy: number | null): Outcome {
  return night.tournament.value ? night.tournament.patch({ finishBy }) : refuse('no-tournament')
}

function drawHeat(
  night: Night,
  tournament: Tournament,
  entrants: Player[],
  runnersUp: Player[],
): void {
  let tables = drawTables(entrants, tournament.tableSize, night.random)
  const final = tables.length <= 1
  if (final) {
    const size = finalSize(entrants.length, runnersUp.length, tournament.tableSize)
    tables = [idsOf([...entrants, ...shuffled(runnersUp, night.random)].slice(0, size))]
  }
  const heat = tables.map((players, index) => openMatch(index + 1, players))

  clearFloor(night, heat.length, final ? 1 : null)
  night.tournament.set({
    ...tournament,
    stage: 'heat',
    heats: [...tournament.heats, heat],
    final,
    // With nobody left, whoever the host reinstates first must not be crowned at once.
    held: tables.flat().length === 0,
    byes: [],
  })
  for (const { table, players } of heat)
    playersOf(night, players).forEach((player) => callTo(night, player, table))
}

/**
 * Friendly games carry on beyond the first `needed` tables, until there is a `final` table, whose
 * jury everyone then joins.
 */
function clearFloor(night: Night, needed: number, final: number | null): void {
  const going = night.tables.all().filter(({ over, number }) => final || over || number <= needed)
  clearTables(
    night,
    going.map((table) => table.number),
  )
  for (const { id, table } of night.players.all()) {
    if (!liveTable(night, table)) night.players.patch(id, { table: final })
    if (final) night.players.patch(id, { queued: false })
  }
}

export function nextHeat(night: Night): Outcome {
  const tournament = night.tournament.value
  if (!tournament) return refuse('no-tournament')
  if (tournament.stage !== 'break') return refuse('no-break')
  const heat = currentHeat(night)
  const through = new Set([...heat.flatMap((match) => match.winner ?? []), ...tournament.byes])
  const seconds = heat
    .flatMap((match) => match.places[1]?.filter((id) => match.players.includes(id)) ?? [])
    .filter((id) => !through.has(id) && !tournament.withdrawn.includes(id))
  return drawHeat(
    night,
    tournament,
    playersOf(night, [...through]),
    playersOf(night, [...new Set(seconds)]),
  )
}

export function startTable(night: Night, table: number): Outcome {
  const tournament = night.tournament.value
  const match = matchAt(night, table)
  if (!tournament) return refuse('no-tournament')
  if (match?.stage !== 'seating') return refuse('table-not-seating')
  if (tournament.final && match.players.length === 0) return refuse('too-few')
  const now = night.now()
  const { lineup } = tournament
  const fixture = nextFixture(night, tournament.event, tournament.heats.length)
  night.tournament.patch({ held: false })
  if (match.players.length > 1) {
    deal(night, table, lineup, playersOf(night, match.players), fixture)
    return patchMatch(night, table, { stage: 'playing', startedAt: now })
  }

  const [winner = null] = match.players
  night.players.patch(winner ?? '', { called: false })
  writeResult(night, {
    ...fixture,
    lineup,
    endedAt: now,
    ending: 'bye',
    seats: match.players.map((player) => ({ player, outcome: 'walkover', place: 1, outlasted: 0 })),
    jury: {},
    reveals: [],
    awards: [],
  })
  const places = winner ? [[winner]] : []
  return patchMatch(night, table, { stage: 'done', startedAt: now, endedAt: now, places, winner })
}

function checkedIn(night: Night, { players }: Match): number {
  return playersOf(night, players).filter((player) => !player.called).length
}

export function closeCheckIn(night: Night): void {
  for (const match of currentHeat(night)) {
    if (match.stage !== 'seating') continue
    const deserted = night.tournament.value?.final && checkedIn(night, match) === 0
    if (deserted) night.tournament.patch({ held: true })
    else startTable(night, match.table)
  }
}

/** Runs after every step: starts tables that are ready, notes results, and ends the heat. */
export function advanceTournament(night: Night): void {
  if (night.tournament.value?.stage !== 'heat') return
  const [first, second] = currentHeat(night)
  if (!night.tournament.value.final && first?.stage === 'seating' && !second) {
    night.tournament.patch({ final: true })
    clearFloor(night, 1, first.table)
  }
  for (const match of currentHeat(night)) advanceMatch(night, match)

  const heat = currentHeat(night)
  if (heat.some((match) => match.stage !== 'done')) return
  const final = night.tournament.value.final ? heat[0] : undefined
  if (!final) night.tournament.patch({ stage: 'break' })
  else if (final.winner) crown(night, night.tournament.value, final.winner)
  else reopenFinal(night, night.tournament.value, final)
}

function advanceMatch(night: Night, match: Match): void {
  const { table: number, stage, players } = match
  if (stage === 'seating') {
    const { final, held } = night.tournament.value ?? {}
    if (final && players.length === 0) return night.tournament.patch({ held: true })
    const ready = players.length < 2 ? !held : checkedIn(night, match) === players.length
    if (ready) startTable(night, number)
    return
  }
  const table = stage === 'playing' ? night.tables.get(number) : undefined
  if (!table?.over) return
  const { places } = table.story
  // Several can be removed in one step, and the last of them has won by then.
  const gone = night.tournament.value?.withdrawn.includes(table.winner ?? '')
  const winner = gone ? null : table.winner
  patchMatch(night, number, { stage: 'done', endedAt: night.now(), places, winner })
}

function crown(night: Night, { event }: Tournament, champion: string): void {
  night.tournament.patch({ stage: 'over', champion })
  finishEvent(night, event, [champion])
}

/** A final that nobody won is called again, and waits for the host. */
function reopenFinal(night: Night, { withdrawn }: Tournament, { table, players }: Match): void {
  const finalists = playersOf(night, players).filter(({ id }) => !withdrawn.includes(id))
  clearFloor(night, 1, table)
  night.tournament.patch({ held: true })
  patchMatch(night, table, openMatch(table, idsOf(finalists)))
  for (const player of playersOf(night, idsOf(finalists))) callTo(night, player, table)
}
