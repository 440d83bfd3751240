import { isRight, type Payment } from '#shared/protocol/game'
import { gameOf } from '../games/index'
import type { Moment } from '../records/results'
import type { GameLog, LiveTable } from '../records/tables'
import { viewOf } from './table'

export const MOMENTS = 3

/** What each adds to a reveal's surprise, which runs from 0 to 1. */
const MERIT = { extraChip: 0.4, cliffhanger: 0.15, roomFooled: 0.3, lastHand: 0.1, final: 0.1 }

/** Keeps the reveal on show if it is among the game's best. */
export function logMoment(log: GameLog, table: LiveTable, payment: Payment): GameLog {
  const [game, view] = [gameOf(table.game), viewOf(table)]
  const challenged = game.judge(view).at(-1)
  if (!challenged || payment.forfeit) return log

  const { held, chance } = challenged
  const predictions = Object.values(table.predictions ?? {})
  const fooled = predictions.filter((says) => !isRight(says, held)).length
  const merit =
    (held ? 1 - chance : chance) +
    MERIT.extraChip * (payment.chips - 1) +
    MERIT.cliffhanger * Number(game.isCliffhanger(view)) +
    MERIT.roomFooled * (fooled / (predictions.length + 1)) +
    MERIT.lastHand * Number(table.scoring?.closing) +
    MERIT.final * Number(table.scoring?.final)
  const moments: Moment[] = [...(log.moments ?? []), { merit, view }]
  return { ...log, moments: moments.sort((a, b) => b.merit - a.merit).slice(0, MOMENTS) }
}
