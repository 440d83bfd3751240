import { finalSize } from '#shared/heats'
import type { Fields } from '#shared/protocol/commands'
import type { Match } from '#shared/protocol/tournament'
import { isRefusal, refuse } from '#shared/refusals'
import { recordNight } from '../league/recording'
import type { Night, Outcome } from '../night'
import { idsOf, playersOf, type Player } from '../people/player'
import { shuffled } from '../random'
import { pickLineup } from '../settings'
import { ranked, rescore } from '../standings'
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
    lineup,
    tableSize,
    finishBy,
    stage: 'heat',
    heats: [],
    final: false,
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

  // Friendly games carry on at tables that the heat does not need, until the final calls everyone.
  const needed = night.tables
    .all()
    .filter((table) => final || table.over || table.number <= heat.length)
  clearTables(
    night,
    needed.map((table) => table.number),
  )
  for (const player of night.players.all()) {
    if (!liveTable(night, player.table)) night.players.patch(player.id, { table: final ? 1 : null })
    if (final) night.players.patch(player.id, { queued: false })
  }
  night.tournament.set({
    ...tournament,
    stage: 'heat',
    heats: [...tournament.heats, heat],
    final,
    byes: [],
  })
  for (const { table, players } of heat)
    playersOf(night, players).forEach((player) => callTo(night, player, table))
}

export function nextHeat(night: Night): Outcome {
  const tournament = night.tournament.value
  if (!tournament) return refuse('no-tournament')
  if (tournament.stage !== 'break') return refuse('no-break')
  const heat = currentHeat(night)
  const through = new Set([...heat.flatMap((match) => match.winner ?? []), ...tournament.byes])
  const seconds = heat.flatMap((match) => match.places[1] ?? []).filter((id) => !through.has(id))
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
  const now = night.now()
  if (match.players.length < 2) {
    const [winner = null] = match.players
    night.players.patch(winner ?? '', { called: false })
    const places = winner ? [[winner]] : []
    return patchMatch(night, table, { stage: 'done', startedAt: now, endedAt: now, places, winner })
  }
  deal(night, table, tournament.lineup, playersOf(night, match.players))
  return patchMatch(night, table, { stage: 'playing', startedAt: now })
}

export function closeCheckIn(night: Night): void {
  for (const match of currentHeat(night))
    if (match.stage === 'seating') startTable(night, match.table)
}

/** Runs after every step: starts tables that are ready, notes results, and ends the heat. */
export function advanceTournament(night: Night): void {
  if (night.tournament.value?.stage !== 'heat') return
  for (const match of currentHeat(night)) advanceMatch(night, match)
  if (currentHeat(night).some((match) => match.stage !== 'done')) return
  if (night.tournament.value.final) crown(night, night.tournament.value)
  else night.tournament.patch({ stage: 'break' })
}

function advanceMatch(night: Night, { table: number, stage, players }: Match): void {
  if (stage === 'seating') {
    const ready = players.length < 2 || players.every((id) => !night.players.get(id)?.called)
    if (ready) startTable(night, number)
    return
  }
  const table = stage === 'playing' ? night.tables.get(number) : undefined
  if (!table?.over) return
  const { winner, story } = table
  patchMatch(night, number, { stage: 'done', endedAt: night.now(), places: story.places, winner })
}

/** Players are placed by the heat that they reached, then by their place in it. */
function crown(night: Night, { heats }: Tournament): void {
  night.tournament.patch({ stage: 'over', champion: currentHeat(night)[0]?.winner ?? null })
  const runs = new Map<string, { player: string; heat: number; finish: number }>()
  heats.forEach((matches, heat) => {
    for (const { places } of matches) {
      places.forEach((place, finish) =>
        place.forEach((player) => runs.set(player, { player, heat, finish })),
      )
    }
  })
  for (const { player } of night.scores.all()) night.scores.patch(player, { tournamentPlace: null })
  for (const { player, place } of ranked(
    [...runs.values()],
    (a, b) => b.heat - a.heat || a.finish - b.finish,
  )) {
    rescore(night, player, () => ({ tournamentPlace: place }))
  }
  recordNight(night)
}
