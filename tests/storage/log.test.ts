import { once } from 'node:events'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openLog } from '#main/log'
import { fakeClock } from '../support/clock'
import { startRoom, startTestHub, tempFolder } from '../support/hub'

const linesIn = (dataDir) =>
  readFileSync(join(dataDir, 'logs', 'rattlecup.log'), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.replace(/^\d{4}-\d\d-\d\d [\d:]{8} [+-][\d:]{5} {2}/, ''))

const wifi = (address) => ({ 'Wi-Fi': [{ address, family: 'IPv4', internal: false }] })

test('a night logs its versions, port and addresses, and nothing of its guests or secrets', async () => {
  const clock = fakeClock()
  let adapters = wifi('192.168.1.20')
  const options = { clock, version: '1.2.3', interfaces: () => adapters }
  const { hub, host, onTurn, sync } = await startRoom(['Maya', 'Dave'], options)
  await host.must({ type: 'configure', wifi: { name: 'Goose', password: 'hunter22' } })
  await host.must({ type: 'start', game: 'liars-dice' })
  await sync()
  await onTurn().act({ type: 'bid', count: 1, face: 3 })
  adapters = wifi('10.0.0.8')
  await clock.advance(5000)
  await hub.close()

  const sentTo = `Guests are sent to 127.0.0.1:${hub.port}.`
  expect(linesIn(hub.dataDir)).toEqual([
    expect.stringMatching(`^Rattlecup 1.2.3, Node ${process.versions.node}, ${process.platform} `),
    `Listening on port ${hub.port}, on 127.0.0.1.`,
    `Addresses: 192.168.1.20 (Wi-Fi). ${sentTo}`,
    'A phone has reached 127.0.0.1.',
    `Addresses: 10.0.0.8 (Wi-Fi). ${sentTo}`,
    'Closed.',
  ])
})

test('a start that fails says why', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  const [dataDir, { port }] = [tempFolder(), other.address()]
  await expect(startTestHub({ dataDir, port })).rejects.toThrow()
  expect(linesIn(dataDir).at(-1)).toMatch(`Could not start: Port ${port} is in use.`)
})

test('an error in play is logged by where it was thrown, never by what it quotes', async () => {
  const pages = () => {
    throw new TypeError('Bad hand [6,6,1]\n    at token s3cret')
  }
  const hub = await startTestHub({ pages })
  await expect(fetch(hub.origin)).rejects.toThrow()
  const line = linesIn(hub.dataDir).at(-1)
  expect(line).toMatch(/^TypeError \| at .*log\.test\.ts:\d+/)
  expect(line).not.toMatch(/6,6,1|s3cret/)
})

test('the system’s own words for a fault are kept', () => {
  const folder = tempFolder()
  try {
    readFileSync(join(folder, 'lost.json'))
  } catch (error) {
    openLog(folder).error(error)
  }
  expect(linesIn(folder)).toEqual([expect.stringMatching(/^Error \| ENOENT.*lost\.json/)])
})

test('a line stays one line of plain text', () => {
  const folder = tempFolder()
  openLog(folder).note('Caf\u00e9 %s %c {y} $& \r\nClosed.\u001b[2J')
  expect(linesIn(folder)).toEqual(['Caf\u00e9 %s %c {y} $&  Closed. [2J'])
})

test('a web address is left out, since it may hold a secret', () => {
  const folder = tempFolder()
  openLog(folder).note('Could not fetch https://me:hunter22@example.org/a.zip?key=k today')
  expect(linesIn(folder)).toEqual(['Could not fetch [address] today'])
})

test('it rolls over at a megabyte, and keeps one earlier file', () => {
  const folder = tempFolder()
  const log = openLog(folder)
  for (let line = 1; line <= 1000; line++) log.note(`${line} `.padEnd(9000, '.'))
  const names = readdirSync(join(folder, 'logs')).sort()
  expect(names).toEqual(['rattlecup.log', 'rattlecup.old.log'])
  for (const name of names) expect(statSync(join(folder, 'logs', name)).size).toBeLessThan(1.06e6)
  expect(linesIn(folder).at(-1)).toMatch(/^1000 /)
})

test('a log that cannot be written stops nothing, and prints nothing', async () => {
  const printed = vi.spyOn(console._stderr ?? process.stderr, 'write')
  onTestFinished(() => printed.mockRestore())
  const dataDir = tempFolder()
  writeFileSync(join(dataDir, 'logs'), 'not a folder')
  const { host, hub } = await startRoom(['Maya'], { dataDir })
  expect(host.room.players).toHaveLength(1)
  expect(hub.warnings).toEqual([])
  expect(printed).not.toHaveBeenCalled()
})
