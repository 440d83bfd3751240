import { describe, expect, test } from 'vitest'
import { REACTION_LIMIT } from '#shared/reactions'
import { Client } from '../support/client'
import { startEvening } from '../support/evening'
import { guests } from '../support/night'

const reactionsOf = ({ frames }) => frames.filter(({ type }) => type === 'reaction')

async function dealt(names: string[]) {
  const evening = await startEvening(names)
  await evening.order('party', { minutes: 30 })
  await evening.order('skip')
  const react = (name: string, reaction = 'fishy') =>
    evening.phone(name).send({ type: 'react', player: evening.id(name), reaction })
  return { evening, react }
}

test.each([9, 181, '60', undefined])(
  'a party of %j minutes is refused, and says why',
  async (minutes) => {
    const { host } = await startEvening(['Ann', 'Bob'])
    const reply = await host.send({ type: 'party', minutes })
    expect(reply).toMatchObject({
      code: 'malformed',
      message: expect.stringContaining('"minutes"'),
    })
    expect(host.room.event).toBeNull()
  },
)

test('a phone follows its own ring, and then also the one that it watches', async () => {
  const { evening } = await dealt(guests(12))
  const player = evening.host.games.get(2).active
  const phone = evening.phone(evening.nameOf(player))
  expect([...phone.games.keys()]).toEqual([2])
  await evening.order('end', { table: 2 })
  expect(phone.games.get(2)).toMatchObject({ phase: 'over', points: { [player]: 6 } })
  expect(phone.games.get(1)).toMatchObject({
    phase: 'play',
    private: { [player]: { hand: null } },
  })
})

test('a party outlives its hub, and the time that it was closed is not counted', async () => {
  const { evening } = await dealt(['Ann', 'Bob'])
  await evening.wait(10_000)
  const { bellAt } = evening.host.room.event
  await evening.restart(3600_000)
  expect(evening.host.room.event).toMatchObject({ stage: 'play', bellAt: bellAt + 3600_000 })
})

describe('a reaction', () => {
  test('goes to hosts, screens and its own table’s phones, and changes no view', async () => {
    const { evening, react } = await dealt(guests(12))
    const screen = await Client.screen(evening.hub)
    const [[sender, mate], [stranger]] = [1, 2].map((table) =>
      evening.host.games.get(table).public.seats.map(({ player }) => evening.nameOf(player)),
    )
    await evening.sync()
    evening.host.frames.length = 0
    await react(sender, 'cheers')
    await Promise.all([evening.sync(), screen.sync()])

    const message = { type: 'reaction', table: 1, player: evening.id(sender), reaction: 'cheers' }
    expect(evening.host.frames.filter(({ type }) => type !== 'ok')).toEqual([message])
    expect([screen, evening.phone(mate), evening.phone(stranger)].map(reactionsOf)).toEqual([
      [message],
      [message],
      [],
    ])
  })

  test('is limited for each player, and comes back with time', async () => {
    const { evening, react } = await dealt(['Ann', 'Bob'])
    for (let sent = 0; sent < REACTION_LIMIT.burst; sent++) await react('Ann')
    expect(await react('Ann')).toMatchObject({ code: 'rate-limited', reason: 'reactions-spent' })
    expect(await react('Bob')).toMatchObject({ type: 'ok' })
    await evening.wait(REACTION_LIMIT.refill)
    expect([(await react('Ann')).type, (await react('Ann')).type]).toEqual(['ok', 'error'])
  })

  test('is refused if it is unknown, someone else’s, turned off or away from a table', async () => {
    const evening = await startEvening(['Ann', 'Bob'])
    const react = (fields) =>
      evening
        .phone('Ann')
        .send({ type: 'react', player: evening.id('Ann'), reaction: 'spicy', ...fields })
    expect(await react({})).toMatchObject({ reason: 'no-game' })
    await evening.order('start', { game: 'bash' })
    expect(await react({ reaction: '<b>' })).toMatchObject({
      code: 'malformed',
      message: expect.stringContaining('"popcorn"'),
    })
    expect(await react({ player: evening.id('Bob') })).toMatchObject({ code: 'forbidden' })
    await evening.order('configure', { reactions: false })
    expect(await react({})).toMatchObject({ reason: 'reactions-off' })
    expect(reactionsOf(evening.host)).toEqual([])
  })
})

test('a screen takes the sound over, until the laptop takes it back or the screen goes', async () => {
  const { hub, host, phone } = await startEvening(['Ann'])
  const screen = await Client.screen(hub)
  const take = { type: 'take-sound', on: true }
  expect(await phone('Ann').send(take)).toMatchObject({ reason: 'display-only' })

  await screen.must(take)
  await host.until(() => host.room.sound === 1)
  await host.must(take)
  await screen.until(() => screen.room.sound === null)
  await screen.must(take)
  await host.until(() => host.room.sound === 1)
  await screen.close()
  await host.until(() => host.room.sound === null)
})
