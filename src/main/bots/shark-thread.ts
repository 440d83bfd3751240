// Sharks think on a thread of their own, Node's or a browser's, so that nobody waits for them.

import { specOf, type Action, type GameId, type PublicView } from '#shared/games/index'
import type { Bots, BotTurn } from '#shared/bots'
import { forcedMove, predict, quickMove } from './games/index'
import type { Random } from './random'

/** What the thread is told without having to answer. */
type Update =
  | { readonly type: 'witness'; readonly game: GameId; readonly view: PublicView }
  | { readonly type: 'forget'; readonly players: readonly string[] }

/** The thread answers each `choose` with an action, in the order in which it was asked. */
export type ToThread = Update | { readonly type: 'choose'; readonly turn: BotTurn }

/** How much a thread is told of the time before it started. */
const BACKLOG = 32

export interface Thread {
  /** Resolves to the answer to a `choose`, or to null if the thread has failed. */
  ask(turn: BotTurn): Promise<Action | null>
  tell(update: Update): void
}

/** The near end of a thread, with what its owner calls as the thread answers or fails. */
interface ThreadEnd extends Thread {
  hear(action: Action): void
  /** Whether no answer is awaited. */
  isIdle(): boolean
  giveUp(): void
}

export function threadEnd(post: (message: ToThread) => void): ThreadEnd {
  const waiting: ((action: Action | null) => void)[] = []
  let gone = false
  return {
    ask: (turn) =>
      new Promise((settle) => {
        if (gone) return settle(null)
        waiting.push(settle)
        post({ type: 'choose', turn })
      }),
    tell: (update) => void (gone || post(update)),
    hear: (action) => waiting.shift()?.(action),
    isIdle: () => waiting.length === 0,
    giveUp() {
      gone = true
      for (const settle of waiting.splice(0)) settle(null)
    },
  }
}

/**
 * `open` is called at each of a shark's decisions, and while it gives no thread the shark plays as a
 * regular. Other levels and forced moves take less time than the trip, so they never call it.
 */
export function botsWithThread(open: () => Thread | null, random: Random): Bots {
  const backlog: Update[] = []
  let thread: Thread | null = null

  function ask(turn: BotTurn): Promise<Action | null> | null {
    thread = open()
    if (!thread) return null
    backlog.splice(0).forEach(thread.tell)
    return thread.ask(turn)
  }

  function tell(update: Update): void {
    if (thread) thread.tell(update)
    else if (backlog.push(update) > BACKLOG) backlog.shift()
  }

  return {
    async choose(turn) {
      const action = turn.level === 'shark' ? (forcedMove(turn) ?? (await ask(turn))) : null
      const legal = action && specOf(turn.game).objection(turn.seat, action) === null
      return legal ? action : quickMove(turn, random)
    },
    predict,
    witness: (game, view) => tell({ type: 'witness', game, view }),
    forget: (players) => tell({ type: 'forget', players }),
  }
}

/** The far end: what the thread does with each message. */
export function answerWith(
  bots: Bots,
  reply: (action: Action) => void,
): (message: ToThread) => Promise<void> {
  return async (message) => {
    if (message.type === 'witness') bots.witness(message.game, message.view)
    else if (message.type === 'forget') bots.forget(message.players)
    else reply(await bots.choose(message.turn))
  }
}
