import { isActionOf } from '#shared/games/actions'
import type { Action } from '#shared/games/index'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { gameOf } from '../games/index'
import { isPaused, type Night } from '../night'
import { isOnline } from '../people/player'
import type { Player } from '../records/people'
import type { LiveTable } from '../records/tables'
import { openBallots } from './jury'
import { activeAt, handAt, isLockedOut, liveTable } from './table'

/** A guest's own move. It shows that they are here, so it sends any stand-in away. */
export function act(night: Night, player: Player, turn: number, action: Action): Outcome {
  const table = night.tables.get(player.table)
  if (!table) return refuse('no-game')
  if (turn !== table.turn && !isUnordered(table, action)) return refuse('stale')
  if (table.over) return refuse('no-game')
  if (isLockedOut(table, player.id)) return refuse('stand-in')
  checkIn(night, player)
  return play(night, table, player.id, action)
}

export function play(night: Night, table: LiveTable, player: string, action: Action): Outcome {
  if (isPaused(night)) return refuse('paused')
  if (!isActionOf(table.game, action)) return refuse('not-in-rules')
  const game = gameOf(table.game)
  const state = game.apply(table.state, player, action, night.random)
  if (isRefusal(state)) return state
  if (state === table.state) return undefined
  if (isUnordered(table, action)) return night.tables.set(table.number, { ...table, state })

  const turn = table.turn + 1
  const status = game.status(state)
  const sameTurn = status.phase === 'play' && status.active === activeAt(table)
  return night.tables.set(table.number, {
    ...table,
    state,
    turn,
    turnBegan: sameTurn ? table.turnBegan : turn,
    timedOut: sameTurn && table.timedOut,
    jury: status.phase === 'reveal' ? openBallots(night, table, game.publicView(state)) : null,
  })
}

function isUnordered({ game }: Pick<LiveTable, 'game'>, action: Action): boolean {
  return gameOf(game).unordered?.type === action.type
}

export function checkIn(night: Night, player: Player): void {
  night.players.patch(player.id, { standIn: null, called: false })
}

export function seatStandIn(night: Night, player: Player, on: boolean): Outcome {
  if (!player.device) return refuse('not-a-guest')
  const until = isOnline(night, player) ? 'until-move' : 'until-back'
  return night.players.patch(player.id, { standIn: on ? until : null })
}

/** A hand already rolled never goes to a new phone, or a host could read a rival's dice. */
export function sealHand(night: Night, player: Player): void {
  const table = liveTable(night, player.table)
  if (!table || !handAt(table, player.id)) return
  night.tables.set(table.number, { ...table, sealed: [...table.sealed, player.id] })
}
