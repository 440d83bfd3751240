import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, it, onTestFinished } from 'vitest'
import { GAME_IDS } from '#shared/games/index'
import { startRoom } from '../support/hub'

function runExample(...args: string[]) {
  const child = spawn(process.execPath, ['examples/bot.js', ...args])
  const run = { errors: '', ended: once(child, 'close') }
  child.stderr.on('data', (data) => (run.errors += data))
  onTestFinished(() => void child.kill())
  return run
}

it('joins over the protocol and plays both games to the end, with no move refused', async () => {
  const { hub, host } = await startRoom([])
  const runs = ['Robo', 'Cog'].map((name) => runExample(`${hub.origin}/?room=${hub.room}`, name))
  await host.until(() => host.room.players.length === 2)
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'add-bot', level: 'regular' })

  for (const game of GAME_IDS) {
    await host.must({ type: 'start', game })
    await host.until(() => host.game.game === game && host.game.phase === 'over')
    expect(host.game.winner).not.toBeNull()
    expect(host.game.standIns).toEqual([])
  }
  const bidders = host.frames.flatMap((frame) => frame.public?.bids ?? []).map((bid) => bid.player)
  expect(new Set(bidders).size).toBe(3)
  expect(runs.map((run) => run.errors)).toEqual(['', ''])
})

it('says what is wrong with a bad link', async () => {
  const run = runExample('nonsense')
  expect((await run.ended)[0]).toBe(1)
  expect(run.errors).toMatch(/^Usage/)
})
