// The thread on which sharks think, so that nobody else's move waits for them.

import { randomInt } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import type { Answer, Errand } from './errands'
import { createBots } from './bots'

const bots = createBots({ resources: workerData as string, random: (below) => randomInt(below) })

parentPort?.on('message', async (errand: Errand) => {
  if (errand.type === 'witness') bots.witness(errand.game, errand.view)
  else if (errand.type === 'forget') bots.forget(errand.players)
  else {
    const answer: Answer = { id: errand.id, action: await bots.choose(errand.question) }
    parentPort?.postMessage(answer)
  }
})
