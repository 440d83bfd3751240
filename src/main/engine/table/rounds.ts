import type { Lineup, Rules } from '#shared/games/index'
import { gameOf } from '../games/index'
import type { Night } from '../night'
import { idsOf, inRingOrder, playersOf } from '../people/player'
import type { Player } from '../records/people'
import type { Fixture } from '../records/results'
import type { LiveTable } from '../records/tables'
import { logComment } from './commentary'
import { finish, logOf, noShowsAt, stopWaitingFor } from './finishing'
import { logAbsence, logExits, logReveal, logStakes, logVotes, openLog } from './story'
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
  const turn = (night.tables.get(number)?.turn ?? night.room.value.lastTurn) + 1
  const table = beginRound({ number, game, turn, state })
  night.tables.set(number, table)
  night.logs.set(number, openLog(seatsAt(table), fixture))
  for (const { id } of players) night.players.patch(id, { table: number, queued: false })
}

function playOrder(players: readonly Player[], rules: Rules): string[] {
  const ring = idsOf(inRingOrder(players))
  return rules.direction === 'clockwise' ? ring : ring.reverse()
}

function beginRound(table: Pick<LiveTable, 'number' | 'game' | 'turn' | 'state'>): LiveTable {
  const fresh = { turnBegan: table.turn, timedOut: false, leaving: [], sealed: [], jury: null }
  return { ...table, over: false, ...fresh }
}

/** Nothing is scored before this, so that no counter gives a reveal away. */
export function endReveal(night: Night, table: LiveTable): void {
  const game = gameOf(table.game)
  const ended = viewOf(table)
  const judged = game.judge(ended)
  tallyFaces(night, Object.values(ended.reveal?.hands ?? {}).flat())

  // A no-show's seat goes like a leaver's, so that a stand-in never takes a guest's place in a heat.
  const seated = playersOf(night, ringAt(table))
  const noShows = noShowsAt(night, table)
  stopWaitingFor(night, noShows)
  const staying = seated.filter(({ id }) => !table.leaving.includes(id) && !noShows.includes(id))
  const ring = playOrder(staying, ended.rules)
  const state = game.nextRound(table.state, ring)
  const next = beginRound({ ...table, turn: table.turn + 1, state })
  const left = playingAt(next)

  let log = logAbsence(logOf(night, table), noShows, 'absent')
  log = logReveal(log, ended, judged)
  log = logVotes(log, table.jury ?? {}, judged.at(-1)?.held ?? false)
  const gone = playingAt(table).filter((player) => !left.includes(player))
  const missing = gone.filter((player) => log.absences[player])
  const beaten = gone.filter((player) => !log.absences[player])
  log = logExits(logStakes(log, seatsAt(next)), missing, beaten)
  if (game.status(state).phase === 'over') {
    const winner = left[0] ?? beaten.find((player) => ring.includes(player)) ?? null
    return finish(night, { ...table, state }, { log, winner })
  }
  night.logs.set(table.number, logComment(logTier(log, table), table, next))
  night.tables.set(table.number, next)
}

function tallyFaces(night: Night, dice: readonly number[]): void {
  const faces = night.tally.value.faces.map(
    (count, index) => count + dice.filter((die) => die === index + 1).length,
  )
  night.tally.set({ faces })
}
