import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startMinds } from '#main/bots/index'
import { specOf } from '#shared/games/index'
import { tempFolder } from '../support/hub'
import { seeded } from '../support/random'
import { bashSeat, is, liarsDiceSeat, share } from './seats'

const REAL = fileURLToPath(new URL('./source-worker.js', import.meta.url))
const question = {
  ...liarsDiceSeat({ hand: [2, 3, 4], others: [3], bids: [[1, 6]] }),
  level: 'shark',
}
const isLegal = (action) => specOf(question.game).objection(question.seat, action) === null

function start(worker: string, resources = 'resources') {
  const warnings = []
  const minds = startMinds({
    worker,
    resources,
    random: seeded(1),
    warn: (line) => warnings.push(line),
  })
  onTestFinished(minds.close)
  return { minds, warnings }
}

function workerOf(source: string) {
  const file = join(tempFolder(), 'worker.cjs')
  writeFileSync(file, source)
  return file
}

describe('the worker', () => {
  it('plays the shark, knowing of reveals from before it started', async () => {
    const { minds, warnings } = start(REAL)
    const facing = bashSeat({ scores: [53] })
    const { public: view } = facing.seat
    const caught = { hands: { ada: [3, 1] }, claim: view.claim, caller: 'me' }
    for (let round = 0; round < 30; round++) minds.witness('bash', { ...view, reveal: caught })
    expect(await share(minds, 'shark', facing, is('challenge'))).toBeGreaterThan(0.8)
    expect(isLegal(await minds.choose(question))).toBe(true)
    expect(warnings).toEqual([])
  })

  it('is not started by stand-ins, forced moves or reveals', async () => {
    const worker = workerOf(`require('fs').writeFileSync(__filename + '.ran', '')`)
    const { minds, warnings } = start(worker)
    minds.witness('liars-dice', question.seat.public)
    minds.forget(['ada'])
    expect(isLegal(await minds.choose({ ...question, level: 'regular' }))).toBe(true)
    const unrolled = { ...question, seat: { ...question.seat, hand: null } }
    expect(await minds.choose(unrolled)).toEqual({ type: 'roll' })
    expect([existsSync(`${worker}.ran`), warnings.length]).toEqual([false, 0])

    await minds.choose(question)
    expect([existsSync(`${worker}.ran`), warnings.length]).toEqual([true, 1])
  })

  it('holds up nobody while it thinks, and answers everyone when closed', async () => {
    const { minds, warnings } = start(
      workerOf('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0)'),
    )
    const thinking = minds.choose(question)
    const regular = minds.choose({ ...question, level: 'regular' })
    expect(await Promise.race([thinking.then(() => 'shark'), regular.then(() => 'regular')])).toBe(
      'regular',
    )
    await minds.close()
    expect(isLegal(await thinking)).toBe(true)
    expect(warnings).toEqual([])
  })

  it.each([
    ['is missing', () => start(join(tempFolder(), 'missing.js'))],
    [
      'dies',
      () =>
        start(
          workerOf(`require('worker_threads').parentPort.on('message', () => process.exit(1))`),
        ),
    ],
    ['has no tables', () => start(REAL, tempFolder())],
  ])('is replaced by a regular, with one warning, if it %s', async (_, broken) => {
    const { minds, warnings } = broken()
    const first = await Promise.all([minds.choose(question), minds.choose(question)])
    expect([...first, await minds.choose(question)].every(isLegal)).toBe(true)
    expect(warnings).toEqual([expect.stringMatching(/^Sharks will play as regulars.*$/)])
  })
})
