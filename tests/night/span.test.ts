import { describe, expect, test } from 'vitest'
import { SHORT, startEvening } from '../support/evening'

const HOUR = 60 * 60_000

describe('a night', () => {
  test('is dated by its first game', async () => {
    const night = await startEvening()
    await night.newNight()
    night.clock.shift(7 * 24 * HOUR)
    for (const name of ['Ann', 'Bob']) await night.join(name)
    night.clock.shift(HOUR)
    const firstGame = night.clock.now()
    await night.casual('Ann', 'Bob')
    night.clock.shift(HOUR)
    await night.tournament('Ann', 'Bob')
    const { nights } = await night.league()
    expect(nights.map(({ startedAt }) => startedAt)).toEqual([firstGame, firstGame])
  })

  test('ends by itself after 12 idle hours with the app open', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.casual('Ann', 'Bob')
    night.clock.shift(12 * HOUR - 120_000)
    await night.wait(60_000)
    expect(night.host.room.players).toHaveLength(2)
    await night.wait(120_000)
    expect(night.host.room.players).toEqual([])
    expect(await night.points()).toEqual({ Ann: 14, Bob: 10 })
  })

  test('that went idle during a reveal leaves nothing to the next', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.order('start', SHORT)
    while (night.host.game.phase !== 'reveal') await night.step(1, 'Bob')
    night.clock.shift(13 * HOUR)
    await night.wait(10_000)
    expect(night.host.game).toBeNull()
  })

  test('is not kept going by restarts, or by phones that reconnect', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.casual('Ann', 'Bob')
    await night.restart(7 * HOUR)
    await night.restart(7 * HOUR)
    expect(night.host.room.players).toEqual([])
  })

  test('can be deleted from the league, with whoever played nothing else', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.casual('Ann', 'Bob')
    await night.newNight()
    for (const name of ['Test', 'Ann']) await night.join(name)
    await night.casual('Test', 'Ann')
    await night.newNight()
    await night.order('delete-night', { night: (await night.league()).nights[0].id })
    expect(await night.points()).toEqual({ Ann: 14, Bob: 10 })
    expect(await night.order('find-people', { text: 'test' })).toMatchObject({ people: [] })
  })
})
