import { once } from 'node:events'
import { createServer, Server } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom, startTestHub } from '../support/hub'

test('a port that another program holds on loopback is in use, whatever the system allows', async () => {
  const other = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  const { port } = other.address()
  // As on macOS and Windows, listening beside it succeeds.
  const { listen } = Server.prototype
  const lenient = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (where) {
    return listen.call(this, where.port === port ? { ...where, port: 0 } : where)
  })
  onTestFinished(() => lenient.mockRestore())
  await expect(startTestHub({ port })).rejects.toThrow(`Port ${port} is in use`)
})

test('it is mid-game only while guests are at a game', async () => {
  const { hub, host } = await startRoom([], { clock: fakeClock() })
  for (let bot = 0; bot < 2; bot++) await host.must({ type: 'add-bot', level: 'rookie' })
  await host.must({ type: 'start', game: 'bash' })
  expect(hub.app.isMidGame()).toBe(false)
  await Client.phone(hub, 'Maya')
  expect(hub.app.isMidGame()).toBe(true)
  await host.must({ type: 'end' })
  expect(hub.app.isMidGame()).toBe(false)
})

test('the shell hears of the TV’s language at once, and at each change', async () => {
  const { hub, host } = await startRoom([])
  const heard = []
  hub.app.watchLanguage((language) => heard.push(language))
  for (const fields of [{ language: 'de' }, { pace: 'brisk' }, { language: null }])
    await host.must({ type: 'configure', ...fields })
  expect(heard).toEqual([null, 'de', null])
})
