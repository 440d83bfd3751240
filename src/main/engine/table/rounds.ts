import type { Lineup, PublicView, Rules } from '#shared/games/index'
import { isIn, stillIn } from '#shared/games/spec'
import { gameOf } from '../games/index'
import type { Night } from '../night'
import { idsOf, inRingOrder, playersOf, type Player } from '../people/player'
import { shuffled } from '../random'
import { scoreGame, tallyFaces } from '../standings'
import { scoreJury } from './jury'
import { logExits, logReveal, logStakes, openLog, tellStory, type GameLog } from './story'
import { isRevealing, liveTable, viewOf, type LiveTable } from './table'

export function deal(
  night: Night,
  number: number,
  { game, rules }: Lineup,
  players: readonly Player[],
): void {
  const state = gameOf(game).setup(playOrder(players, rules), rules, night.random)
  const turn = (night.tables.get(number)?.turn ?? night.room.value.lastTurn) + 1
  const table = beginRound({ number, game, turn, state })
  night.tables.set(number, table)
  night.logs.set(number, openLog(viewOf(table).seats))
  for (const { id } of players) night.players.patch(id, { table: number, queued: false })
}

function playOrder(players: readonly Player[], rules: Rules): string[] {
  const ring = idsOf(inRingOrder(players))
  return rules.direction === 'clockwise' ? ring : ring.reverse()
}

function beginRound({
  number,
  game,
  turn,
  state,
}: Pick<LiveTable, 'number' | 'game' | 'turn' | 'state'>): LiveTable {
  const fresh = { turnBegan: turn, timedOut: false, leaving: [], sealed: [], jury: null }
  return { number, game, turn, over: false, state, ...fresh }
}

function logOf(night: Night, table: LiveTable): GameLog {
  return night.logs.get(table.number) ?? openLog(viewOf(table).seats)
}

function playing(view: PublicView): string[] {
  return stillIn(view.seats).map((seat) => seat.player)
}

/** Stops waiting for those who never checked in, and names them. */
function dismissNoShows(night: Night, table: LiveTable): string[] {
  const seated = playersOf(night, playing(viewOf(table)))
  const noShows = idsOf(seated.filter((player) => player.called && player.table === table.number))
  for (const id of noShows) night.players.patch(id, { called: false })
  return noShows
}

/** Nothing is scored before this, so that no counter gives a reveal away. */
export function endReveal(night: Night, table: LiveTable): void {
  const game = gameOf(table.game)
  const ended = viewOf(table)
  const judged = game.judge(ended)
  tallyFaces(night, Object.values(ended.reveal?.hands ?? {}).flat())
  scoreJury(night, table, judged.at(-1)?.held ?? false)

  // A no-show's seat goes like a leaver's, so that a stand-in never takes a guest's place in a heat.
  const seated = playersOf(
    night,
    ended.seats.map((seat) => seat.player),
  )
  const absent = [...table.leaving, ...dismissNoShows(night, table)]
  const staying = seated.filter((player) => !absent.includes(player.id))
  const ring = playOrder(staying, ended.rules)
  const state = game.nextRound(table.state, ring)
  const view = game.publicView(state)

  const gone = playing(ended).filter((player) => !isIn(view.seats, player))
  const beaten = gone.filter((player) => ring.includes(player))
  const left = gone.filter((player) => !ring.includes(player))
  const log = logExits(
    logStakes(logReveal(logOf(night, table), ended, judged), view.seats),
    left,
    beaten,
  )
  if (game.active(state) === null)
    return finish(night, table, view, log, playing(view)[0] ?? beaten[0] ?? null)
  night.logs.set(table.number, log)
  night.tables.set(table.number, beginRound({ ...table, turn: table.turn + 1, state }))
}

/** A stand-in finishes the round, unless only one other player is still in. */
export function leaveTable(night: Night, player: Player): void {
  const seated = liveTable(night, player.table)
  if (!seated || !viewOf(seated).seats.some((seat) => seat.player === player.id)) return
  const table = { ...seated, leaving: [...seated.leaving, player.id] }
  const view = viewOf(table)
  const [winner = null, rival] = playing(view).filter((id) => !table.leaving.includes(id))
  if (rival) return night.tables.set(table.number, table)
  if (isRevealing(table)) return endReveal(night, table)
  finish(night, table, view, logExits(logOf(night, table), playing(view)), winner)
}

export function abandon(night: Night, table: LiveTable): void {
  finish(night, table, viewOf(table), logOf(night, table), null)
}

/** Ends a game early in favour of whoever has most left. Lots settle a tie. */
export function adjudicate(night: Night, table: LiveTable): void {
  // The room has seen who lost this round, so it counts.
  if (isRevealing(table)) {
    endReveal(night, table)
    const next = liveTable(night, table.number)
    return next && adjudicate(night, next)
  }
  const view = viewOf(table)
  const seats = shuffled(stillIn(view.seats), night.random).sort((a, b) => a.dice - b.dice)
  const missing = [...table.leaving, ...dismissNoShows(night, table)]
  const present = (id: string): boolean => !missing.includes(id)
  const worstFirst = seats.map((seat) => seat.player)
  const contenders = worstFirst.filter(present)
  const absent = worstFirst.filter((id) => !present(id))
  const log = logExits(logOf(night, table), absent, ...contenders.map((id) => [id]))
  finish(night, table, view, log, contenders.at(-1) ?? null)
}

function finish(
  night: Night,
  table: LiveTable,
  view: PublicView,
  log: GameLog,
  winner: string | null,
): void {
  const { number, game } = table
  const story = tellStory(log, winner)
  night.tables.set(number, {
    number,
    game,
    turn: table.turn + 1,
    over: true,
    view: { ...view, reveal: null },
    winner,
    story,
  })
  night.logs.delete(number)
  dismissNoShows(night, table)
  if (winner) scoreGame(night, story.places, winner)
}

/** Takes the tables away, and sends those who sat at them back to the room. */
export function clearTables(night: Night, numbers: readonly number[]): void {
  for (const number of numbers) {
    const turn = night.tables.get(number)?.turn ?? 0
    night.room.patch({ lastTurn: Math.max(night.room.value.lastTurn, turn) })
    night.tables.delete(number)
    night.logs.delete(number)
  }
  for (const { id, table } of night.players.all()) {
    if (table !== null && numbers.includes(table))
      night.players.patch(id, { table: null, called: false })
  }
}
