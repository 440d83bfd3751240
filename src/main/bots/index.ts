// The computer players under Node, with their tables on disk and their sharks in a worker thread.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { gunzipSync } from 'node:zlib'
import type { Bots } from '#shared/bots'
import { botsWith } from './games/index'
import type { Random } from './random'
import { botsWithThread, threadEnd, type Thread } from './shark-thread'
import { strategyFiles, type StrategyFiles } from './strategy-files'

interface BotsOptions {
  /** The folder that holds `strategies`. */
  readonly resources: string
  readonly random: Random
}

interface ThreadOptions {
  /** The built `worker.ts`. */
  readonly worker: string
  readonly warn: (line: string) => void
}

export function openStrategyFiles(resources: string): StrategyFiles {
  return strategyFiles((file) =>
    gunzipSync(readFileSync(join(resources, 'strategies', `${file}.gz`))),
  )
}

/** Computer players that think on the caller's thread. */
export function createBots({ resources, random }: BotsOptions): Bots {
  return botsWith(openStrategyFiles(resources), random)
}

/** The app's computer players. The worker starts at a shark's first decision, and never holds the process. */
export function startBots(options: BotsOptions & ThreadOptions): Bots & { close(): Promise<void> } {
  let worker: Worker | undefined
  let gone = false
  const end = threadEnd((message) => {
    if (message.type === 'choose') worker?.ref()
    worker?.postMessage(message)
  })

  function giveUp(): void {
    gone = true
    end.giveUp()
  }

  function fail(cause: unknown): void {
    const why = cause instanceof Error ? cause.message.split('\n')[0] : 'their thread ended'
    if (!gone) options.warn(`Sharks will play as regulars until Rattlecup is restarted: ${why}`)
    giveUp()
  }

  function open(): Thread {
    if (worker || gone) return end
    try {
      worker = new Worker(options.worker, { workerData: options.resources })
      worker.on('error', fail).on('exit', fail)
      worker.on('message', (action) => {
        end.hear(action)
        if (end.isIdle() && !gone) worker?.unref()
      })
    } catch (error) {
      fail(error)
    }
    return end
  }

  return {
    ...botsWithThread(open, options.random),
    async close() {
      giveUp()
      await worker?.terminate()
    },
  }
}
