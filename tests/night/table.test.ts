import { describe, expect, test } from 'vitest'
import { SHORT, startEvening } from '../support/evening'
import { guests } from '../support/night'

const FOUR = ['A', 'B', 'C', 'D']

describe('seating by tapping in mid-game', () => {
  async function tapping() {
    const night = await startEvening(FOUR)
    await night.order('configure', { turnTimer: 15 })
    await night.order('start', SHORT)
    await night.drop('D')
    await night.order('seating', { on: true })
    return night
  }

  test('holds play and its timer, and does not wait for a guest who is offline', async () => {
    const night = await tapping()
    await night.wait(10_000)
    expect(night.host.game.paused).toBe(true)
    for (const name of ['C', 'B', 'A']) await night.guest(name, 'tap')
    expect(night.host.room.players.map(({ name }) => name)).toEqual(['C', 'B', 'A', 'D'])
    expect(night.host.game).toMatchObject({ paused: false, clock: { left: 15_000 } })
  })

  test('ends when the last guest to be waited for drops out', async () => {
    const night = await tapping()
    for (const name of ['C', 'B']) await night.guest(name, 'tap')
    await night.drop('A')
    expect(night.host.room.seating).toBeNull()
  })

  test('gives up on a guest who does not tap', async () => {
    const night = await tapping()
    await night.guest('C', 'tap')
    await night.wait(45_000)
    expect(night.host.room.seating).toBeNull()
  })
})

test('after a new order, the next player in that order opens for one who is out', async () => {
  const night = await startEvening(FOUR)
  await night.order('start', SHORT)
  await night.order('reorder', { players: ['D', 'C', 'B', 'A'].map(night.id) })
  await night.knockOut('C')
  expect(night.nameOf(night.host.game.active)).toBe('B')
})

test('a turn timer keeps its length when the clock is set back', async () => {
  const night = await startEvening(FOUR)
  await night.order('configure', { turnTimer: 15 })
  await night.order('start', SHORT)
  await night.wait(5000)
  night.clock.shift(-60 * 60_000)
  await night.order('pause', { on: true })
  await night.order('pause', { on: false })
  expect(night.host.game.clock.left).toBe(10_000)
})

test('the end of check-in is given on the clock as it now reads', async () => {
  const night = await startEvening(FOUR)
  await night.order('tournament', { ...SHORT, tableSize: 4 })
  night.clock.shift(-60 * 60_000)
  await night.order('lock', { on: true })
  expect(night.host.room.tournament.until).toBe(night.clock.now() + 180_000)
})

test('the last round’s marks are sent through the next round, restarted or not', async () => {
  const night = await startEvening(FOUR)
  await night.order('start', SHORT)
  await night.knockOut('C')
  await night.restart()
  expect(night.host.game.lastRound.at(-1)).toEqual({
    said: { player: night.id('C'), count: 4, face: 6 },
    held: false,
  })
  while (night.host.game.phase === 'play') await night.step(1, 'A')
  expect(night.host.game.lastRound).toEqual([])
})

test('a guest who is out is told why', async () => {
  const night = await startEvening(guests(6))
  await night.order('tournament', { ...SHORT, tableSize: 4 })
  const [, second, third] = night.heat()[0].players
  for (const table of night.heat()) await night.playTable(table)
  await night.join('Late')
  const why = (name: string) => night.player(name).outBecause
  expect({ second: why(second), third: why(third), late: why('Late') }).toEqual({
    second: 'runner-up',
    third: 'beaten',
    late: 'late',
  })
})
