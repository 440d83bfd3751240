import { isActionOf } from '#shared/games/actions'
import type { Action } from '#shared/games/index'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { gameOf } from '../games/index'
import { isPaused, type Night } from '../night'
import { isOnline } from '../people/player'
import type { Player } from '../records/people'
import type { LiveTable } from '../records/tables'
import { openEnvelopes } from './predictions'
import { noteMove } from './scored'
import { activeAt, handAt, isLockedOut, liveTable } from './table'

/** A guest's own move. It shows that they are here, so it sends any stand-in away. */
export function act(night: Night, player: Player, turn: number, action: Action): Outcome {
  const table = night.tables.get(player.table)
  if (!table) return refuse('no-game')
  if (turn !== table.turn && !isUnordered(table, action)) return refuse('stale')
  if (table.over) return refuse('no-game')
  if (isLockedOut(table, player.id)) return refuse('stand-in')
  checkIn(night, player)
  return play(night, table, player.id, action, 'phone')
}

export function play(
  night: Night,
  table: LiveTable,
  player: string,
  action: Action,
  from: 'phone' | 'hub',
): Outcome {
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
  const moved: LiveTable = {
    ...table,
    state,
    turn,
    turnBegan: sameTurn ? table.turnBegan : turn,
    timedOut: sameTurn && table.timedOut,
    ...(status.phase === 'reveal' && openEnvelopes(night, table, game.publicView(state))),
  }
  const byStandIn = from === 'hub' && !night.players.get(player)?.level
  return night.tables.set(table.number, noteMove(night, moved, player, byStandIn))
}

function isUnordered({ game }: Pick<LiveTable, 'game'>, action: Action): boolean {
  return gameOf(game).unordered?.type === action.type
}

export function checkIn(night: Night, player: Player): void {
  night.players.patch(player.id, { standIn: null, called: false, timedOut: undefined })
}

/** A stand-in finishes this turn. In a scored game, twice running marks the guest away. */
export function timeOut(night: Night, number: number, player: string): void {
  night.tables.patch(number, { timedOut: true })
  if (!liveTable(night, number)?.scoring) return
  const again = night.players.get(player)?.timedOut
  night.players.patch(player, again ? { standIn: 'until-move' } : { timedOut: true })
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
