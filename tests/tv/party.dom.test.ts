import { expect, test } from 'vitest'
import { layLanes } from '../../src/renderer/party/lanes'
import { openMenu } from '../host/menu'
import { all, find, findText, openTv, press, stageTv, text, texts, within } from '../support/dom'
import { startEvening } from '../support/evening'
import { guests } from '../support/night'
import { sampleParty, scored } from '../support/views/party'
import { sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'
import { liarsReveal } from '../support/views/tv-reveal'
import { heldAt } from '../support/views/tv-samples'

const three = samplePlayers(3, ['Maya', 'Dave', 'Zoë'])

async function watchParty(names: string[]) {
  const evening = await startEvening(names)
  await openTv(evening.hub)
  await press('Start the party')
  await press('Start now')
  await evening.host.until(() => evening.host.game)
  await evening.sync()
  return evening
}

test('the lobby offers an hour’s party first, and a single game once one is picked', async () => {
  const stage = await stageTv([sampleRoom(three)])
  await press('Start the party')
  await press('120 min')
  await press('Start the party')
  await press(/^Bash/)
  expect(await find('button', 'Start')).toBeVisible()
  expect(stage.commands.filter(({ type }) => type === 'party')).toMatchObject([
    { minutes: 60 },
    { minutes: 120 },
  ])
})

test('the lobby crowns the champion, and tells the longer of a rivalry and a streak', async () => {
  const champions = [{ name: 'Zoë', player: 'p3' }]
  const rivalry = { player: 'p1', rival: 'p2', times: 7 }
  const remembering = (nights) =>
    sampleRoom(three, { memory: { champions, rivalry, streak: { player: 'p3', nights } } })
  const stage = await stageTv([remembering(2)])
  expect(text('[data-memory]')).toMatch(/Reigning champion: Zoë.*Maya has caught Dave 7 times/)
  await stage.show(remembering(3))
  expect(text('[data-memory]')).toMatch(/Zoë has won 3 nights/)
})

test('the host adds time, goes to the final and crowns the leader, from the menu', async () => {
  const { host } = await watchParty(['Ann', 'Bob'])
  const { endsAt } = host.room.event
  await openMenu('Game')
  await press(/^Add 15 minutes/)
  await host.until(() => host.room.event.endsAt === endsAt + 15 * 60_000)

  await press(/^Go to the final/)
  await press('Go to the final')
  await host.until(() => host.room.event.ending === 'final')
  await host.must({ type: 'end' })
  await find('heading', 'Double points')

  await openMenu('Game')
  await press(/^Crown the leader/)
  await press('Crown the leader')
  expect(await find('heading', 'Ann and Bob share the night!')).toBeVisible()
})

test('twelve play side by side, and the ring that is left has the whole stage', async () => {
  const evening = await watchParty(guests(12))
  for (const table of ['Table 1', 'Table 2'])
    expect(within(await find('region', table)).getAllByRole('listitem')).toHaveLength(6)
  await evening.order('end', { table: 1 })
  await expect.poll(() => all('region', /^Table/)).toEqual([])
  await expect.poll(() => texts('.seat')).toHaveLength(6)
})

test('a party with one guest left waits, and goes on when another comes', async () => {
  const evening = await watchParty(['Ann', 'Bob'])
  await evening.guest('Bob', 'leave')
  await expect.poll(() => evening.host.room.event.held).toBe(true)
  await find('heading', 'Bash')
  expect(all('timer')).toEqual([])
  await evening.join('Cy')
  expect(await find('button', 'Start now')).toBeVisible()
})

test('chips change hands at a reveal’s last beat, and not before', async () => {
  const room = sampleRoom(three, { event: sampleParty(three) })
  const reveal = (progress) => scored(liarsReveal(three, heldAt(progress)))
  const stage = await stageTv([room, reveal(0.7)])
  await expect.poll(() => texts('.stand [data-chips]')).toEqual(['−12', '+12', '+9'])
  await stage.show(reveal(0.9))
  await expect.poll(() => texts('.stand [data-chips]')).toEqual(['−12', '+13', '+8'])
})

test('a bell that must wait for a lap does not say “Last hand!” until it is', async () => {
  const room = sampleRoom(three, { event: sampleParty(three, { rung: true }) })
  const game = scored(sampleGame('liars-dice', three))
  const stage = await stageTv([room, game])
  await findText('All get a turn first')
  await stage.show({ ...game, lastHand: true })
  expect(text('[data-bell]')).toBe('Last hand!')
})

test('cups run from their old places to their new ones', () => {
  const line = (player, points, table) => ({ player, points, gained: { table, predictions: 0 } })
  const { lanes } = layLanes([line('a', 16, 10), line('b', 12, 2), line('c', 8, 6)])
  expect(lanes.map(({ climbed }) => climbed)).toEqual([1, -1, 0])
  expect(lanes[0].to.y).toBe(lanes[1].from.y)
  expect(lanes.every(({ from, to }) => to.run > from.run)).toBe(true)
})
