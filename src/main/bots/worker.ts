// The worker thread on which sharks think.

import { randomInt } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import { createBots } from './index'
import { answerWith } from './shark-thread'

const bots = createBots({ resources: workerData as string, random: (below) => randomInt(below) })

parentPort?.on(
  'message',
  answerWith(bots, (action) => parentPort?.postMessage(action)),
)
