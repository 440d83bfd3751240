import type { Chips } from '#shared/games/spec'
import type { Story } from '#shared/protocol/game'
import { wireView } from '../games/wire'
import type { Night, ReadonlyNight } from '../night'
import { idsOf, playersOf } from '../people/player'
import type { Result } from '../records/results'
import type { GameLog, LiveTable, Table } from '../records/tables'
import { writeResult } from '../results/event'
import { tablePoints } from '../results/points'
import { ranked } from '../results/ranking'
import { mostlyAway } from './absence'
import { awardsOf } from './awards'
import { logAbsence } from './log'
import { seatResults, tellStory } from './story'
import { playingAt, viewOf } from './table'

/** Those who were called to this table and have not checked in. */
export function noShowsAt(night: ReadonlyNight, table: LiveTable): string[] {
  const seated = playersOf(night, playingAt(table))
  return idsOf(seated.filter((player) => player.called && player.table === table.number))
}

export function stopWaitingFor(night: Night, noShows: readonly string[]): void {
  for (const id of noShows) night.players.patch(id, { called: false })
}

export interface Ending {
  readonly log: GameLog
  readonly winner: string | null
  /** The host ended it. */
  readonly stopped?: boolean
}

export function finish(night: Night, table: LiveTable, ending: Ending): void {
  const { log, winner, stopped = false } = ending
  stopWaitingFor(night, noShowsAt(night, table))
  close(night, table, log, {
    winner,
    story: { ...tellStory(log, winner), stopped },
    ending: winner === null ? 'void' : stopped ? 'stopped' : 'won',
    seats: seatResults(log, winner),
  })
}

interface ScoredEnding extends Omit<Ending, 'winner'> {
  readonly chips: Chips
}

/** Those who left or were mostly away score nothing, and are nobody's rival. */
export function finishScored(night: Night, table: LiveTable, ending: ScoredEnding): void {
  const { chips, stopped = false } = ending
  const { scoring } = table
  const log = logAbsence(ending.log, scoring ? mostlyAway(night, scoring) : [], 'absent')
  const scorers = Object.entries(chips).filter(([player]) => !log.absences[player])
  const points = tablePoints(Object.fromEntries(scorers))
  const placed = ranked(
    scorers.map(([player, own]) => ({ player, own })),
    (a, b) => b.own - a.own,
  )
  const places = [...new Set(placed.map(({ place }) => place))].map((place) =>
    placed.filter((line) => line.place === place).map(({ player }) => player),
  )
  const [leader = null, level] = places[0] ?? []
  const dealt = Object.keys(chips)

  close(night, table, log, {
    winner: stopped || level ? null : leader,
    story: { places, chart: log.chart, awards: awardsOf(log), stopped },
    ending: stopped ? 'stopped' : 'won',
    seats: dealt.map((player) => {
      const line = placed.find((each) => each.player === player)
      const outlasted = line ? placed.filter(({ own }) => own < line.own).length : 0
      const outcome = log.absences[player] ?? 'played'
      return { player, outcome, place: line?.place ?? null, outlasted }
    }),
    score: {
      final: Boolean(scoring?.final),
      chips,
      points: Object.fromEntries(dealt.map((player) => [player, points[player] ?? 0])),
      moments: log.moments ?? [],
    },
  })
}

interface Verdict extends Pick<Result, 'ending' | 'seats' | 'score'> {
  readonly winner: string | null
  readonly story: Story
}

/** Leaves only what was public on the table, and writes the result. */
function close(night: Night, table: LiveTable, log: GameLog, verdict: Verdict): void {
  const { number, game } = table
  const { winner, story, ...result } = verdict
  const view = viewOf(table)
  night.tables.set(number, {
    number,
    game,
    turn: table.turn + 1,
    over: true,
    view: wireView(game, { ...view, reveal: null, chips: result.score?.chips ?? view.chips }),
    winner,
    points: result.score?.points,
    story,
  })
  night.logs.delete(number)
  if (!log.fixture) return
  writeResult(night, {
    ...log.fixture,
    ...result,
    lineup: { game, rules: view.rules },
    endedAt: night.now(),
    jury: log.jury,
    predictions: log.predictions,
    reveals: log.reveals,
    awards: story.awards,
  })
}

export function removeTables(night: Night, tables: readonly Pick<Table, 'number'>[]): void {
  for (const { number } of tables) {
    const turn = night.tables.get(number)?.turn ?? 0
    night.room.patch({ lastTurn: Math.max(night.room.value.lastTurn, turn) })
    night.tables.delete(number)
    night.logs.delete(number)
  }
}

/** Takes the tables away, and sends those who sat at them back to the room. */
export function clearTables(night: Night, tables: readonly Pick<Table, 'number'>[]): void {
  const numbers = tables.map((table) => table.number)
  removeTables(night, tables)
  for (const { id, table } of night.players.all()) {
    if (table !== null && numbers.includes(table))
      night.players.patch(id, { table: null, called: false })
  }
}
