import { expect, test } from 'vitest'
import { LIMITS } from '#shared/limits'
import { BAR, planBar } from '../../src/renderer/lobby/bar-plan'
import { all, find, press, stageTv, text, texts } from '../support/dom'
import { samplePlayers, sampleRoom } from '../support/views/samples'

const eight = samplePlayers(8, ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'])
const minutes = () => Number(/about (\d+) min/.exec(text('.start-row .summary'))[1])

test('every head count has a place each, inside the bar and clear of the others', () => {
  for (let count = 1; count <= LIMITS.table; count++) {
    const { places, pitch, size } = planBar(count)
    const outside = places.filter(
      ({ x }) => Math.abs(x - BAR.width / 2) > (BAR.width - pitch + 1) / 2,
    )
    const crowded = places.filter((a) =>
      places.some((b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < size),
    )
    expect({ count: places.length, outside, crowded }).toEqual({ count, outside: [], crowded: [] })
  }
})

test('a guest is greeted when they arrive, and not when the TV does', async () => {
  const stage = await stageTv([sampleRoom(eight.slice(0, 2))])
  await find('button', 'Start the party')
  expect(texts('.bubble')).toEqual([])
  await stage.show(sampleRoom(eight.slice(0, 3)))
  expect(texts('.bubble')).toEqual(['Cy is here!'])
})

test('a guest who is offline sleeps, and is said to be offline', async () => {
  await stageTv([sampleRoom([{ ...eight[0], online: false }])])
  const guest = await find('button', /^Ada.*offline/i)
  expect(guest.querySelector('.cup')).toHaveAttribute('data-mood', 'asleep')
})

test('eight guests are offered a shorter game, which eight quick robots do not need', async () => {
  const stage = await stageTv([sampleRoom(eight)])
  await press(/^Liar’s Dice/)
  await find('button', /^Shorter/)
  expect(Math.abs(minutes() - 48)).toBeLessThanOrEqual(5)

  const robots = eight.map((player) => ({ ...player, bot: true, level: 'rookie' as const }))
  await stage.show(sampleRoom(robots, { pace: 'brisk' }))
  expect(minutes()).toBeLessThan(30)
  expect(all('button', /^Shorter/)).toEqual([])
})
