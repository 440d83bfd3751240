import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startBots } from '#main/bots/index'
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
  const bots = startBots({
    worker,
    resources,
    random: seeded(1),
    warn: (line) => warnings.push(line),
  })
  onTestFinished(bots.close)
  return { bots, warnings }
}

function workerOf(source: string) {
  const file = join(tempFolder(), 'worker.cjs')
  writeFileSync(file, source)
  return file
}

describe('the worker', () => {
  it('plays the shark, knowing of reveals from before it started', async () => {
    const { bots, warnings } = start(REAL)
    const facing = bashSeat({ scores: [53] })
    const { public: view } = facing.seat
    const caught = { hands: { ada: [3, 1] }, claim: view.claim, caller: 'me' }
    for (let round = 0; round < 30; round++) bots.witness('bash', { ...view, reveal: caught })
    expect(await share(bots, 'shark', facing, is('challenge'))).toBeGreaterThan(0.8)
    expect(isLegal(await bots.choose(question))).toBe(true)
    expect(warnings).toEqual([])
  })

  it('is not started by stand-ins, forced moves or reveals', async () => {
    const worker = workerOf(`require('fs').writeFileSync(__filename + '.ran', '')`)
    const { bots, warnings } = start(worker)
    bots.witness('liars-dice', question.seat.public)
    bots.forget(['ada'])
    expect(isLegal(await bots.choose({ ...question, level: 'regular' }))).toBe(true)
    const unrolled = { ...question, seat: { ...question.seat, hand: null } }
    expect(await bots.choose(unrolled)).toEqual({ type: 'roll' })
    expect(existsSync(`${worker}.ran`)).toBe(false)
    expect(warnings).toHaveLength(0)

    await bots.choose(question)
    expect(existsSync(`${worker}.ran`)).toBe(true)
    expect(warnings).toHaveLength(1)
  })

  it('holds up nobody while it thinks, and answers everyone when closed', async () => {
    const { bots, warnings } = start(
      workerOf('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0)'),
    )
    const thinking = bots.choose(question)
    const regular = bots.choose({ ...question, level: 'regular' })
    expect(await Promise.race([thinking.then(() => 'shark'), regular.then(() => 'regular')])).toBe(
      'regular',
    )
    await bots.close()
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
    const { bots, warnings } = broken()
    const first = await Promise.all([bots.choose(question), bots.choose(question)])
    expect([...first, await bots.choose(question)].every(isLegal)).toBe(true)
    expect(warnings).toEqual([expect.stringMatching(/^Sharks will play as regulars.*$/)])
  })
})
