// Calling guests to their tables for a round, and dealing it.

import { LIMITS } from '#shared/limits'
import { CIRCLES } from '#shared/protocol/rounds'
import { circlesOf } from '../../people/circles'
import { idsOf, isAway, withPhoneMates } from '../../people/player'
import { shuffled } from '../../random'
import type { Player } from '../../records/people'
import { nextFixture, resultsOf } from '../../results/event'
import { callTo } from '../../table/calling'
import { removeTables } from '../../table/finishing'
import { dealScored } from '../../table/scored'
import { dealtIn, isInPlay, liveTables } from '../../table/table'
import { drawRound, meetingsIn } from './draw'
import type { Rounds, RoundsNight } from './rounds'
import { isInstant, lineupOf } from './schedule'

export function makeDraw(night: RoundsNight, rounds: Rounds): void {
  const met = meetingsIn([
    ...resultsOf(night, rounds.event).map(({ seats }) => seats.map(({ player }) => player)),
    ...liveTables(night).map((table) => dealtIn(night, table)),
  ])
  const present = night.players.all().filter((player) => !isAway(player))
  const tables = drawRound(present, { stay: rounds.terms.stay, met, random: night.random })
  forgetDraw(night)
  for (const [drawn, players] of tables)
    for (const id of players) night.players.patch(id, { drawn })
  for (const player of night.players.all())
    if (!isInPlay(night, player)) sendOn(night, rounds, player)
}

function forgetDraw(night: RoundsNight): void {
  for (const { id } of night.players.all()) night.players.patch(id, { drawn: undefined })
}

/** Takes back a draw, or the call to the final. Nobody is the worse for not having answered it. */
export function cancelDraw(night: RoundsNight): void {
  for (const player of night.players.all()) {
    const { id, drawn, finishedAt = null } = player
    if (!isInPlay(night, player) && (drawn || night.rounds.value?.final))
      night.players.patch(id, { called: false, table: finishedAt })
  }
  forgetDraw(night)
}

/** Those whom a latecomer should sit with: their phone, their group, or where all stay, their last table. */
export function companionsOf(
  night: RoundsNight,
  { event, terms }: Rounds,
  player: Player,
): Set<string> {
  const played = night.find
    .resultsByPlayer(player.id)
    .filter((it) => terms.stay && it.event === event)
  const companions = new Set([
    ...idsOf(withPhoneMates(night, player)),
    ...idsOf(circlesOf(night, 'group').get(player.group ?? '') ?? []),
    ...(played.at(-1)?.seats.map((seat) => seat.player) ?? []),
  ])
  companions.delete(player.id)
  return companions
}

/** Someone who has not answered their call is away from then on. */
export function stopCalling(night: RoundsNight, player: Player, table: number | null): void {
  const standIn = player.standIn ?? (player.called ? 'until-move' : null)
  night.players.patch(player.id, { table, called: false, standIn })
}

/** To the table that they were drawn at. Someone who was not drawn is away until they check in. */
export function sendOn(night: RoundsNight, { terms }: Rounds, player: Player): void {
  const { drawn, table } = player
  if (!drawn) return stopCalling(night, player, null)
  const fillsTable = withPhoneMates(night, player).length >= CIRCLES.group.least
  const stays = terms.stay || Boolean(player.group) || fillsTable
  if (!stays || drawn !== table) callTo(night, player, drawn)
}

/** Who is drawn at each table. */
function drawnTables(night: RoundsNight): Map<number, Player[]> {
  const numbers = new Set(night.players.all().flatMap(({ drawn }) => drawn ?? []))
  const inOrder = [...numbers].sort((a, b) => a - b)
  return new Map(inOrder.map((number) => [number, night.find.playersByDraw(number)]))
}

/** Of tables by their number and head count, the first with the fewest, if it has a seat. */
export function smallestTable(
  tables: Iterable<readonly [number, { length: number }]>,
): number | undefined {
  const open = [...tables].filter(([, { length }]) => length > 0 && length < LIMITS.table)
  return open.sort(([, a], [, b]) => a.length - b.length)[0]?.[0]
}

/** Adds someone to a draw that was made without them: beside their own people, if they have any. */
export function addToDraw(night: RoundsNight, rounds: Rounds, player: Player): void {
  const tables = drawnTables(night)
  const companions = companionsOf(night, rounds, player)
  const drawn =
    smallestTable(
      [...tables].filter(([, seated]) => seated.some(({ id }) => companions.has(id))),
    ) ??
    smallestTable([...tables].filter(([, seated]) => !seated.every(({ group }) => group))) ??
    smallestTable(tables) ??
    Math.max(0, ...tables.keys()) + 1
  night.players.patch(player.id, { drawn })
  if (!isInPlay(night, player)) callTo(night, player, drawn)
}

/** Deals every table that has two checked in. Someone who would sit alone joins the smallest. */
export function dealRound(night: RoundsNight, rounds: Rounds): void {
  for (const { id, device } of night.players.all()) {
    if (!device || isInstant(night)) night.players.patch(id, { called: false })
    night.players.patch(id, { finishedAt: undefined })
  }
  const here = (players: Player[]): string[] => idsOf(players.filter((player) => !isAway(player)))
  const tables = new Map([...drawnTables(night)].map(([number, all]) => [number, here(all)]))
  for (const [number, players] of tables) {
    const other =
      players.length === 1 && smallestTable([...tables].filter(([each]) => each !== number))
    if (other) tables.get(other)?.push(...players.splice(0))
  }

  forgetDraw(night)
  removeTables(night, night.tables.all())
  for (const [number, players] of tables)
    if (players.length > 1) dealTable(night, rounds, number, players)
}

export function dealTable(
  night: RoundsNight,
  rounds: Rounds,
  number: number,
  players: readonly string[],
): void {
  dealScored(night, number, {
    lineup: lineupOf(rounds, players.length),
    ring: shuffled(players, night.random),
    fixture: nextFixture(night, rounds.event, rounds.scored + 1),
    final: false,
  })
}
