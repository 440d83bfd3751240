// The thread on which sharks think, so that nobody else's move waits for them.

import { randomInt } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import type { ToWorker } from './shark-thread'
import { createBots } from './games/index'

const bots = createBots({ resources: workerData as string, random: (below) => randomInt(below) })

parentPort?.on('message', async (message: ToWorker) => {
  if (message.type === 'witness') bots.witness(message.game, message.view)
  else if (message.type === 'forget') bots.forget(message.players)
  else parentPort?.postMessage(await bots.choose(message.turn))
})
