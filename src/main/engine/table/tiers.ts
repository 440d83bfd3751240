import { stakeOf } from '#shared/games/lineup'
import { stillIn } from '#shared/games/spec'
import type { Tier } from '#shared/pace'
import { gameOf } from '../games/index'
import type { GameLog, LiveTable } from '../records/tables'
import { seatsAt, viewOf } from './table'

/** A bid or claim less likely than this, to someone who sees no dice. */
export const LONG_SHOT = 0.1

/**
 * How much is made of the reveal on show. It never asks who lost, or the length would tell.
 * Only a last stake or a last hand makes a big one straight after another, or most would be big.
 */
export function tierOf(table: LiveTable, { lastBig }: GameLog): Tier {
  const game = gameOf(table.game)
  const view = viewOf(table)
  const challenged = game.judge(view).at(-1)
  if (!challenged) return 'routine'

  if (table.scoring ? table.scoring.closing : isOnTheBrink(table, challenged.said.player))
    return 'big'
  if (lastBig === view.round - 1) return 'routine'
  return challenged.chance < LONG_SHOT || game.isCliffhanger(view) ? 'big' : 'routine'
}

function isOnTheBrink(table: LiveTable, speaker: string): boolean {
  const view = viewOf(table)
  const playing = stillIn(seatsAt(table))
  const duel = [speaker, view.reveal?.caller]
  const onTheBrink = playing.some(({ player, stake }) => stake === 1 && duel.includes(player))
  // Where everyone starts with one, a last one is nothing special until the last hand.
  const startedWithMore = stakeOf({ game: table.game, rules: view.rules }) > 1
  return onTheBrink && (startedWithMore || playing.length === 2)
}

export function logTier(log: GameLog, table: LiveTable): GameLog {
  return tierOf(table, log) === 'big' ? { ...log, lastBig: viewOf(table).round } : log
}
