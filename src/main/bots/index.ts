import { specOf } from '#shared/games/index'
import type { Bots } from '#shared/bots'
import { createBots, forcedMove } from './bots'
import { createThinker, type ThinkerOptions } from './thinker'

export { createBots }

/**
 * The app's computer players. Sharks think in a worker thread. The other levels and forced moves
 * take less time than the trip there, so a night without a shark never starts it.
 */
export function startBots(
  options: ThinkerOptions & { random: (below: number) => number },
): Bots & { close(): Promise<void> } {
  const thinker = createThinker(options)
  const quick = createBots(options)

  return {
    async choose(question) {
      if (question.level !== 'shark') return quick.choose(question)
      const action = forcedMove(question) ?? (await thinker.ask(question))
      if (action && specOf(question.game).objection(question.seat, action) === null) return action
      return quick.choose({ ...question, level: 'regular' })
    },
    witness: (game, view) => thinker.tell({ type: 'witness', game, view }),
    forget: (players) => thinker.tell({ type: 'forget', players }),
    close: thinker.close,
  }
}
