import { Worker } from 'node:worker_threads'
import type { Action } from '#shared/games/index'
import type { BotTurn } from '#shared/bots'
import type { Answer, Errand, News } from './errands'

/** How much a worker is told of the time before it started. */
const BACKLOG = 32

export interface ThinkerOptions {
  /** The built `worker.ts`. */
  readonly worker: string
  readonly resources: string
  readonly warn: (line: string) => void
}

export interface Thinker {
  /** Resolves to null once the worker is gone. */
  ask(question: BotTurn): Promise<Action | null>
  tell(news: News): void
  close(): Promise<void>
}

/** The hub's end of the worker, which starts at the first question and never holds the process. */
export function createThinker({ worker: file, resources, warn }: ThinkerOptions): Thinker {
  const waiting = new Map<number, (action: Action | null) => void>()
  const backlog: News[] = []
  let worker: Worker | null = null
  let gone = false
  let asked = 0

  function giveUp(): void {
    gone = true
    for (const settle of waiting.values()) settle(null)
    waiting.clear()
  }

  function fail(cause: unknown): void {
    const why = cause instanceof Error ? cause.message.split('\n')[0] : 'their thread ended'
    if (!gone) warn(`Sharks will play as regulars until Rattlecup is restarted: ${why}`)
    giveUp()
  }

  function hear({ id, action }: Answer): void {
    waiting.get(id)?.(action)
    waiting.delete(id)
    if (waiting.size === 0 && !gone) worker?.unref()
  }

  function start(): Worker {
    const started = new Worker(file, { workerData: resources })
    started.on('message', hear).on('error', fail).on('exit', fail)
    for (const news of backlog.splice(0)) started.postMessage(news)
    return started
  }

  return {
    ask: (question) =>
      new Promise((settle) => {
        if (gone) return settle(null)
        waiting.set(++asked, settle)
        try {
          worker ??= start()
          worker.ref()
          worker.postMessage({ type: 'choose', id: asked, question } satisfies Errand)
        } catch (error) {
          fail(error)
        }
      }),
    tell(news) {
      if (gone) return
      if (worker) worker.postMessage(news)
      else if (backlog.push(news) > BACKLOG) backlog.shift()
    },
    async close() {
      giveUp()
      await worker?.terminate()
    },
  }
}
