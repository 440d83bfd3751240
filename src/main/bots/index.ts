import { specOf } from '#shared/games/index'
import type { Bots } from '#shared/bots'
import { createBots, forcedMove } from './games/index'
import { createSharkThread, type SharkThreadOptions } from './shark-thread'

export { createBots }

/**
 * The app's computer players. Sharks think in a worker thread. The other levels and forced moves
 * take less time than the trip there, so a night without a shark never starts it.
 */
export function startBots(
  options: SharkThreadOptions & { random: (below: number) => number },
): Bots & { close(): Promise<void> } {
  const sharks = createSharkThread(options)
  const quick = createBots(options)

  return {
    async choose(turn) {
      if (turn.level !== 'shark') return quick.choose(turn)
      const action = forcedMove(turn) ?? (await sharks.ask(turn))
      if (action && specOf(turn.game).objection(turn.seat, action) === null) return action
      return quick.choose({ ...turn, level: 'regular' })
    },
    predict: quick.predict,
    witness: (game, view) => sharks.tell({ type: 'witness', game, view }),
    forget: (players) => sharks.tell({ type: 'forget', players }),
    close: sharks.close,
  }
}
