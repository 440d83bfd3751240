// From one round of dice to the next.

import { gameOf } from '../games/index'
import type { Night } from '../night'
import { playersOf } from '../people/player'
import type { GameLog, LiveTable } from '../records/tables'
import { logComment } from './commentary'
import { beginRound, playOrder, type NextRound } from './dealing'
import { finish, noShowsAt, stopWaitingFor } from './finishing'
import { logAbsence, logExits, logOf, logPredictions, logReveal, logStakes } from './log'
import { settleHand } from './scored'
import { playingAt, seatsAt, stayingAt, viewOf } from './table'
import { logTier } from './tiers'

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
): NextRound | null {
  const game = gameOf(table.game)
  stopWaitingFor(night, noShows)
  const staying = playersOf(night, stayingAt(table)).filter(({ id }) => !noShows.includes(id))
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
