// The thread on which sharks think, so that nobody else's move waits for them.

import { randomInt } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import type { Answer, Errand } from './errands'
import { createMinds } from './minds'

const minds = createMinds({ resources: workerData as string, random: (below) => randomInt(below) })

parentPort?.on('message', async (errand: Errand) => {
  if (errand.type === 'witness') minds.witness(errand.game, errand.view)
  else if (errand.type === 'forget') minds.forget(errand.players)
  else {
    const answer: Answer = { id: errand.id, action: await minds.choose(errand.question) }
    parentPort?.postMessage(answer)
  }
})
