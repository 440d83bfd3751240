import { finalSize } from '#shared/heats'
import type { Fields } from '#shared/protocol/commands'
import type { Match } from '#shared/protocol/tournament'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { readyRoom } from '../../hosting'
import { idsOf, playersOf } from '../../people/player'
import { shuffled } from '../../random'
import type { Player } from '../../records/people'
import { endEvents, finishEvent } from '../../results/ending'
import { openEvent } from '../../results/event'
import { pickLineup } from '../../settings'
import { callTo } from '../../table/calling'
import { clearTables } from '../../table/finishing'
import { liveTable } from '../../table/table'
import { drawTables } from './draw'
import { advanceMatch } from './matches'
import {
  currentHeat,
  openMatch,
  patchMatch,
  type KnockoutNight,
  type Tournament,
} from './tournament'

export function startTournament(night: KnockoutNight, fields: Fields<'tournament'>): Outcome {
  const refusal = readyRoom(night)
  if (refusal) return refusal
  endEvents(night)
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

function drawHeat(
  night: KnockoutNight,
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
    byes: [],
  })
  for (const { table, players } of heat)
    playersOf(night, players).forEach((player) => callTo(night, player, table))
}

/**
 * Friendly games carry on beyond the first `needed` tables, until there is a `final` table, whose
 * jury everyone then joins.
 */
function clearFloor(night: KnockoutNight, needed: number, final: number | null): void {
  const going = night.tables.all().filter(({ over, number }) => final || over || number <= needed)
  clearTables(night, going)
  for (const { id, table } of night.players.all()) {
    if (!liveTable(night, table)) night.players.patch(id, { table: final })
    if (final) night.players.patch(id, { queued: false })
  }
}

export function nextHeat(night: KnockoutNight): Outcome {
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

/** Runs after every step: starts tables that are ready, notes results, and ends the heat. */
export function advance(night: KnockoutNight): void {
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

function crown(night: KnockoutNight, { event }: Tournament, champion: string): void {
  night.tournament.patch({ stage: 'over', champion })
  // Only a night that began in storage format 1 still has an earlier event open.
  endEvents(night, true, event)
  finishEvent(night, event, [champion])
}

/** A final that nobody won is called again, and waits for the host. */
function reopenFinal(
  night: KnockoutNight,
  { withdrawn }: Tournament,
  { table, players }: Match,
): void {
  const finalists = playersOf(night, players).filter(({ id }) => !withdrawn.includes(id))
  clearFloor(night, 1, table)
  night.tournament.patch({ held: true })
  patchMatch(night, table, openMatch(table, idsOf(finalists)))
  for (const player of playersOf(night, idsOf(finalists))) callTo(night, player, table)
}
