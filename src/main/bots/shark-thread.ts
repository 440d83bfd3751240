import { Worker } from 'node:worker_threads'
import type { Action, GameId, PublicView } from '#shared/games/index'
import type { BotTurn } from '#shared/bots'

/** What the worker is told without having to answer. */
type Update =
  | { readonly type: 'witness'; readonly game: GameId; readonly view: PublicView }
  | { readonly type: 'forget'; readonly players: readonly string[] }

/** The worker answers each `choose` with an action, in the order in which it was asked. */
export type ToWorker = Update | { readonly type: 'choose'; readonly turn: BotTurn }

/** How much a worker is told of the time before it started. */
const BACKLOG = 32

export interface SharkThreadOptions {
  /** The built `worker.ts`. */
  readonly worker: string
  readonly resources: string
  readonly warn: (line: string) => void
}

interface SharkThread {
  /** Resolves to null once the worker is gone. */
  ask(turn: BotTurn): Promise<Action | null>
  tell(update: Update): void
  close(): Promise<void>
}

/** The hub's end of the worker, which starts at the first question and never holds the process. */
export function createSharkThread(options: SharkThreadOptions): SharkThread {
  const waiting: ((action: Action | null) => void)[] = []
  const backlog: Update[] = []
  let worker: Worker | null = null
  let gone = false

  function giveUp(): void {
    gone = true
    for (const settle of waiting.splice(0)) settle(null)
  }

  function fail(cause: unknown): void {
    const why = cause instanceof Error ? cause.message.split('\n')[0] : 'their thread ended'
    if (!gone) options.warn(`Sharks will play as regulars until Rattlecup is restarted: ${why}`)
    giveUp()
  }

  function hear(action: Action): void {
    waiting.shift()?.(action)
    if (waiting.length === 0 && !gone) worker?.unref()
  }

  function start(): Worker {
    const started = new Worker(options.worker, { workerData: options.resources })
    started.on('message', hear).on('error', fail).on('exit', fail)
    for (const update of backlog.splice(0)) started.postMessage(update)
    return started
  }

  return {
    ask: (turn) =>
      new Promise((settle) => {
        if (gone) return settle(null)
        waiting.push(settle)
        try {
          worker ??= start()
          worker.ref()
          worker.postMessage({ type: 'choose', turn } satisfies ToWorker)
        } catch (error) {
          fail(error)
        }
      }),
    tell(update) {
      if (gone) return
      if (worker) worker.postMessage(update)
      else if (backlog.push(update) > BACKLOG) backlog.shift()
    },
    async close() {
      giveUp()
      await worker?.terminate()
    },
  }
}
