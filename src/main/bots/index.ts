import { specOf } from '#shared/games/index'
import type { Minds } from '#shared/minds'
import { createMinds, forcedMove } from './minds'
import { createThinker, type ThinkerOptions } from './thinker'

export { createMinds }

/**
 * The app's computer players. Sharks think in a worker thread. The other levels and forced moves
 * take less time than the trip there, so a night without a shark never starts it.
 */
export function startMinds(
  options: ThinkerOptions & { random: (below: number) => number },
): Minds & { close(): Promise<void> } {
  const thinker = createThinker(options)
  const quick = createMinds(options)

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
