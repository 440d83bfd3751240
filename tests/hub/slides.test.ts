import { expect, test } from 'vitest'
import { Client } from '../support/client'
import { startRoom, startTestHub } from '../support/hub'
import { png } from '../support/logo'
import { request } from '../support/web'

function addPicture(hub, body, key = hub.hostKey) {
  const headers = { authorization: `Bearer ${key}`, connection: 'keep-alive' }
  return request(hub, '/slides', { method: 'POST', body, headers })
}

test('slides keep their order across a restart, go to screens alone, and can be removed', async () => {
  const { hub, host, phones, sync } = await startRoom(['Ann'])
  for (const text of ['Gone', '<b>Kitchen</b> closes at 9'])
    await host.must({ type: 'add-slide', text })
  await host.must({ type: 'remove-slide', slide: host.room.slides[0].id })
  for (let tap = 0; tap < 2; tap++) expect((await addPicture(hub, png())).status).toBe(204)
  await sync()
  expect(phones[0].room.slides).toEqual([])
  await hub.close()

  const again = await startTestHub({ dataDir: hub.dataDir })
  const { slides } = (await Client.screen(again)).room
  expect(slides).toMatchObject([
    { text: '<b>Kitchen</b> closes at 9' },
    { picture: expect.any(String) },
  ])
  expect((await request(again, slides[1].picture)).body).toEqual(png())
  await (await Client.host(again)).must({ type: 'remove-slide', slide: slides[1].id })
  expect((await request(again, slides[1].picture)).status).toBe(404)
})

test.each([
  ['half a PNG', png().subarray(0, 40), 415, 'whole PNG, JPEG or WebP'],
  ['6 MB', png({ bytes: 6e6 }), 413, '5 MB or smaller'],
  ['30,000 by 1', png({ width: 30_000 }), 413, 'at most 4,096 pixels'],
])('%s is refused with what to change', async (_, body, status, words) => {
  const { hub, host } = await startRoom([])
  expect(await addPicture(hub, body)).toMatchObject({
    status,
    text: expect.stringContaining(words),
  })
  await host.sync()
  expect(host.room.slides).toEqual([])
})

test('an eleventh slide, a long message and a stranger’s picture are refused', async () => {
  const { hub, host } = await startRoom([])
  expect((await addPicture(hub, png(), 'not the key')).status).toBe(403)
  expect(await host.send({ type: 'add-slide', text: 'x'.repeat(141) })).toMatchObject({
    code: 'malformed',
  })
  for (let nth = 1; nth <= 10; nth++) await host.must({ type: 'add-slide', text: `Slide ${nth}` })
  expect(await host.send({ type: 'add-slide', text: 'More' })).toMatchObject({ code: 'full' })
  expect(await addPicture(hub, png())).toMatchObject({
    status: 409,
    text: expect.stringContaining('Remove one'),
  })
})
