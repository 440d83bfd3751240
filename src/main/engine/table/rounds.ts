import { specOf, type Lineup, type Rules } from '#shared/games/index'
import { gameOf } from '../games/index'
import type { Night } from '../night'
import { idsOf, inRingOrder, playersOf } from '../people/player'
import type { Player } from '../records/people'
import type { Fixture } from '../records/results'
import type { GameLog, LiveTable } from '../records/tables'
import { logComment } from './commentary'
import { beginRound, openTable } from './dealing'
import { finish, noShowsAt, stopWaitingFor } from './finishing'
import { logAbsence, logExits, logOf, logPredictions, logReveal, logStakes, openLog } from './log'
import { settleHand } from './scored'
import { playingAt, ringAt, seatsAt, viewOf } from './table'
import { logTier } from './tiers'

export function deal(
  night: Night,
  number: number,
  { game, rules }: Lineup,
  players: readonly Player[],
  fixture: Fixture | null,
): void {
  const state = gameOf(game).setup(playOrder(players, rules), rules, night.random)
  const seats = specOf(game).seats(gameOf(game).publicView(state))
  openTable(night, { number, game, state }, openLog(seats, fixture))
}

function playOrder(players: readonly Player[], rules: Rules): string[] {
  const ring = idsOf(inRingOrder(players))
  return rules.direction === 'clockwise' ? ring : ring.reverse()
}

/** Nothing is scored before this, so that no counter gives a reveal away. */
export function endReveal(night: Night, table: LiveTable): void {
  const ended = viewOf(table)
  const judged = gameOf(table.game).judge(ended)
  tallyFaces(night, Object.values(ended.reveal?.hands ?? {}).flat())

  // A no-show's seat goes like a leaver's, so that a stand-in never takes a guest's place in a heat.
  const noShows = table.scoring ? [] : noShowsAt(night, table)
  let log = logAbsence(logOf(night, table), noShows, 'absent')
  log = logPredictions(logReveal(log, ended, judged), table, judged.at(-1)?.held ?? false)
  const settled = table.scoring
    ? settleHand(night, table, log)
    : settleRound(night, table, log, noShows)
  if (!settled) return
  night.logs.set(table.number, logComment(logTier(settled.log, table), table, settled.next))
  night.tables.set(table.number, settled.next)
}

/** Takes the loser's stake. Returns the next round, or null if that has ended the game. */
function settleRound(
  night: Night,
  table: LiveTable,
  logged: GameLog,
  noShows: readonly string[],
): { next: LiveTable; log: GameLog } | null {
  const game = gameOf(table.game)
  stopWaitingFor(night, noShows)
  const staying = playersOf(night, ringAt(table)).filter(
    ({ id }) => !table.leaving.includes(id) && !noShows.includes(id),
  )
  const ring = playOrder(staying, viewOf(table).rules)
  const state = game.nextRound(table.state, ring)
  const next = beginRound({ ...table, turn: table.turn + 1, state })
  const left = playingAt(next)

  const gone = playingAt(table).filter((player) => !left.includes(player))
  const missing = gone.filter((player) => logged.absences[player])
  const beaten = gone.filter((player) => !logged.absences[player])
  const log = logExits(logStakes(logged, seatsAt(next)), missing, beaten)
  if (game.status(state).phase !== 'over') return { next, log }

  const winner = left[0] ?? beaten.find((player) => ring.includes(player)) ?? null
  finish(night, { ...table, state }, { log, winner })
  return null
}

function tallyFaces(night: Night, dice: readonly number[]): void {
  const faces = night.tally.value.faces.map(
    (count, index) => count + dice.filter((die) => die === index + 1).length,
  )
  night.tally.set({ faces })
}
