import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { filesIn } from '../support/hub'
import { Client } from '../support/client'
import { startEvening } from '../support/evening'

const LOOK = { colour: 'fern', emblem: 'key', call: 'no-way' }

/** Two nights on which Maya beats Dave, catching him twice each time, and then a third begins. */
async function regulars() {
  const evening = await startEvening(['Maya', 'Dave'])
  const tokens = { Maya: evening.phone('Maya').token, Dave: evening.phone('Dave').token }
  await evening.guest('Maya', 'dress', LOOK)

  async function nextNight() {
    await evening.newNight()
    evening.clock.shift(7 * 24 * 3600_000)
  }
  for (let night = 0; night < 2; night++) {
    if (night > 0)
      for (const [name, token] of Object.entries(tokens)) await evening.join(name, token)
    for (let game = 0; game < 2; game++) await evening.casual('Maya', 'Dave')
    await nextNight()
  }
  const send = (name: string, type: string) =>
    evening.phone(name).send({ type, player: evening.id(name) })
  const back = (name: string) => evening.join(name, tokens[name])
  return { evening, tokens, send, back, nextNight }
}

test('a returning phone is offered its name and cup, and joining gives the cup back', async () => {
  const { evening, tokens, back } = await regulars()
  const { frames } = await Client.resume(evening.hub, tokens.Maya)
  expect(frames.find(({ type }) => type === 'ok')).toMatchObject({
    knownAs: 'Maya',
    knownLook: LOOK,
  })
  await back('Maya')
  expect(evening.player('Maya').look).toEqual(LOOK)
})

test('if someone has that cup, they keep the hat; a typed name gets it only by saying yes', async () => {
  const { evening } = await regulars()
  const phone = await evening.join('Maya')
  await evening.join('Eve')
  await evening.guest('Eve', 'dress', LOOK)
  const fresh = evening.player('Maya').look
  expect(fresh.emblem).not.toBe(LOOK.emblem)
  await evening.guest('Maya', 'identify', { person: phone.room.known[0].person, same: true })
  expect(evening.player('Maya').look).toEqual({ ...LOOK, colour: fresh.colour })
})

test('the lobby knows the reigning champion, and the rivalry and streak of those who are here', async () => {
  const { evening, back } = await regulars()
  expect(evening.host.room.memory).toEqual({
    champions: [{ name: 'Maya', player: null }],
    rivalry: null,
    streak: null,
  })
  await back('Maya')
  await back('Dave')
  await evening.restart()
  const [maya, dave] = ['Maya', 'Dave'].map(evening.id)
  expect(evening.host.room.memory).toEqual({
    champions: [{ name: 'Maya', player: maya }],
    rivalry: { player: maya, rival: dave, times: 4 },
    streak: { player: maya, nights: 2 },
  })
})

test('a phone is told its own record and season rank, and nobody else’s', async () => {
  const { evening, send, back } = await regulars()
  await back('Dave')
  await evening.join('Eve')
  expect((await send('Dave', 'record')).record).toEqual({
    ...{ nights: 2, titles: 0, caught: 0, caughtOut: 4 },
    season: {
      name: '',
      place: 2,
      of: 2,
      points: 20,
      climbed: null,
      chasing: { name: 'Maya', by: 8 },
    },
  })
  expect((await send('Eve', 'record')).record).toBeNull()
  expect(
    await evening.phone('Eve').send({ type: 'record', player: evening.id('Dave') }),
  ).toMatchObject({ code: 'forbidden' })

  await evening.tournament('Dave', 'Eve')
  expect((await send('Dave', 'record')).record).toMatchObject({
    titles: 1,
    season: { place: 1, of: 3, climbed: 1, chasing: null },
  })
})

describe('being forgotten', () => {
  test('takes a phone from an earlier night: typing the name and saying yes is not enough', async () => {
    const { evening, send } = await regulars()
    const phone = await evening.join('Maya')
    await evening.join('Eve')
    await evening.guest('Maya', 'identify', { person: phone.room.known[0].person, same: true })
    await evening.tournament('Maya', 'Eve')
    expect(phone.room.known).toMatchObject([{ sure: true, forgettable: false }])
    expect(await send('Maya', 'forget-me')).toMatchObject({
      code: 'forbidden',
      reason: 'not-linked',
    })
    expect(await evening.points()).toHaveProperty('Maya')
  })

  test.each(['forget-me', 'forget-player'])(
    'by %s leaves nothing of them, tonight included',
    async (type) => {
      const { evening, tokens, send, back, nextNight } = await regulars()
      await back('Dave')
      await back('Maya')
      if (type === 'forget-me') await send('Maya', type)
      else await evening.order(type, { player: evening.id('Maya') })
      await evening.sync()
      expect(evening.host.room.memory).toEqual({ champions: [], rivalry: null, streak: null })
      expect((await send('Dave', 'record')).record).toMatchObject({ nights: 2, caughtOut: 0 })

      await evening.casual('Maya', 'Dave')
      await nextNight()
      const { frames } = await Client.resume(evening.hub, tokens.Maya)
      expect(JSON.stringify(frames)).not.toContain('Maya')
      const { dataDir } = evening.hub
      await evening.hub.close()
      const files = filesIn(dataDir).map((name) => join(dataDir, name))
      const stored = files.map((file) => readFileSync(file, 'utf8')).join()
      expect(stored).toContain('Dave')
      expect(stored).not.toMatch(/maya|no-way|"times"/i)
    },
  )

  test('is not for a guest with host rights to do to another', async () => {
    const { evening, back } = await regulars()
    const hosting = await back('Dave')
    await back('Maya')
    expect(await hosting.send({ type: 'forget-player', player: evening.id('Maya') })).toMatchObject(
      { reason: 'laptop-only' },
    )
  })
})
