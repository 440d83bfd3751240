import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { LIMITS } from '#shared/limits'
import { fakeClock } from '../support/clock'
import { startRoom, startTestHub } from '../support/hub'
import { png, putLogo } from '../support/logo'
import { open, request } from '../support/web'

const LARGEST = png({ bytes: LIMITS.pictureBytes })
const WIDE_JPEG = Buffer.from('ffd8ffc0000b080001753001011100ffd9', 'hex')

test('the logo is shown to the room, kept across a restart, and can be removed', async () => {
  const { hub, host } = await startRoom([])
  expect((await putLogo(hub, png())).status).toBe(204)
  const path = await host.until(() => host.room.logo)
  await hub.close()
  const again = await startTestHub({ dataDir: hub.dataDir })
  expect(await request(again, path)).toMatchObject({
    body: png(),
    headers: { 'content-type': 'image/png' },
  })
  await putLogo(again, undefined, again.hostKey, 'DELETE')
  expect((await request(again, path)).status).toBe(404)
})

test.each([
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', 415, 'PNG, JPEG or WebP'],
  ['an empty file', '', 415, 'PNG, JPEG or WebP'],
  ['half a PNG', png().subarray(0, 40), 415, 'whole'],
  ['6 MB', png({ bytes: 6e6 }), 413, '5 MB'],
  ['30,000 by 30,000', png({ width: 30_000, height: 30_000 }), 413, '4,096 pixels'],
  ['1 by 4,097', png({ height: 4097 }), 413, '4,096 pixels'],
  ['a JPEG of 30,000 by 1', WIDE_JPEG, 413, '4,096 pixels'],
])('%s is refused in words, and the old logo stays', async (_, body, status, words) => {
  const hub = await startTestHub()
  const old = png({ width: 4096, height: 4096 })
  await putLogo(hub, old)
  expect(await putLogo(hub, body)).toMatchObject({ status, text: expect.stringContaining(words) })
  expect((await request(hub, '/logo')).body).toEqual(old)
})

test('a stored logo is served, however many pixels it has', async () => {
  const hub = await startTestHub()
  await putLogo(hub, png())
  await hub.close()
  const [file, wide] = [join(hub.dataDir, 'logo.json'), png({ width: 6000 })]
  const stored = readFileSync(file, 'utf8')
  writeFileSync(file, stored.replace(png().toString('base64'), wide.toString('base64')))
  const again = await startTestHub({ dataDir: hub.dataDir })
  expect((await request(again, '/logo')).body).toEqual(wide)
})

test("a guest's token cannot change the logo", async () => {
  const { hub, phones } = await startRoom(['Ann'])
  expect((await putLogo(hub, png(), phones[0].token)).status).toBe(403)
})

test.each([false, true])('HEAD gives its length and no body (HTTPS: %s)', async (secure) => {
  const hub = await startTestHub()
  await putLogo(hub, LARGEST)
  const { headers, text } = await request(hub, '/logo', { method: 'HEAD', secure })
  expect({ length: Number(headers['content-length']), text }).toEqual({
    length: LARGEST.length,
    text: '',
  })
})

test.each([false, true])('readers who stop share one copy (HTTPS: %s)', async (secure) => {
  const hub = await startTestHub()
  await putLogo(hub, LARGEST)
  const before = process.memoryUsage.rss()
  const readers = []
  while (readers.length < 40) readers.push(await open(hub, '/logo', { secure }))
  expect(process.memoryUsage.rss() - before).toBeLessThan((readers.length * LARGEST.length) / 2)
  expect((await buffer(readers[0])).equals(LARGEST)).toBe(true)
})

test('a reader has a minute', async () => {
  const clock = fakeClock()
  const hub = await startTestHub({ clock })
  await putLogo(hub, LARGEST)
  const [slow, stopped] = [await open(hub, '/logo'), await open(hub, '/logo')]
  await clock.advance(59_000)
  expect((await buffer(slow)).length).toBe(LARGEST.length)
  await clock.advance(1000)
  await expect(buffer(stopped).then(({ length }) => length)).rejects.toThrow('aborted')
})
