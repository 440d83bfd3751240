import { readlinkSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { electronBinary } from '#main/command-line/electron-binary'
import { fetchElectron } from '#main/command-line/electron-download'
import { electronMirror, PROGRAM } from '../support/electron-mirror'
import { folderWith } from '../support/install'

afterEach(() => vi.useRealTimers())

async function fetching(options) {
  const { files, env, asked } = await electronMirror(options)
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  const folder = join(folderWith(files), 'node_modules', 'electron')
  const [stopping, lines] = [new AbortController(), []]
  const done = fetchElectron({ folder, stop: stopping.signal, onProgress: (it) => lines.push(it) })
  return { folder, lines, asked, stopping, done: done.catch((error) => error) }
}

/** Without timers, which these tests fake. */
async function until(condition) {
  while (!condition()) await new Promise(setImmediate)
}

/** A download that gets each piece when the test says, a minute of fake time or less apart. */
async function trickling() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  let sendBytes
  const send = (response, archive) => {
    let sent = 0
    sendBytes = (count) => response.write(archive.subarray(sent, (sent += count)))
  }
  const download = await fetching({ send })
  await until(() => sendBytes)
  async function trickle(count) {
    const reported = download.lines.length
    sendBytes(count)
    await until(() => download.lines.length > reported)
  }
  return { ...download, trickle }
}

test.skipIf(process.platform === 'win32')('it unpacks with its modes and links', async () => {
  const { folder, done } = await fetching({ links: { 'Versions/Current': 'A' } })
  const binary = await done
  expect(binary).toBe(join(folder, 'dist', PROGRAM))
  expect(electronBinary(folder)).toBe(binary)
  expect(statSync(binary).mode & 0o100).toBe(0o100)
  expect(readlinkSync(join(folder, 'dist', 'Versions', 'Current'))).toBe('A')
})

test('a slow line takes as long as it needs, and says how far it is', async () => {
  const { folder, done, trickle, lines } = await trickling()
  for (let piece = 0; piece < 10; piece++) {
    await trickle(5)
    await vi.advanceTimersByTimeAsync(50_000)
  }
  await trickle(10_000)
  expect(await done).toBe(electronBinary(folder))
  expect(lines).toEqual(Array(11).fill('Fetched 0.0 MB of 0.0 MB.'))
})

test('one that stalls for a minute is given up', async () => {
  const { folder, done, trickle } = await trickling()
  await trickle(5)
  await vi.advanceTimersByTimeAsync(60_000)
  expect((await done).message).toBe('nothing arrived for a minute')
  expect(electronBinary(folder)).toBeUndefined()
})

test('it stops when the command does', async () => {
  const { done, trickle, stopping } = await trickling()
  await trickle(5)
  stopping.abort()
  expect((await done).name).toBe('AbortError')
})

test.each([
  ['a refusal', (response) => response.writeHead(403).end(), /403/],
  ['a dropped line', (response) => response.destroy(), /closed|ECONNRESET/],
  ['other bytes', (response, archive) => response.end(Buffer.alloc(archive.length)), /checksum/],
])('%s is given as the cause, and leaves no binary', async (_name, send, cause) => {
  const { folder, done } = await fetching({ send })
  expect((await done).message).toMatch(cause)
  expect(electronBinary(folder)).toBeUndefined()
})
