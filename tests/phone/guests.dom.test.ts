import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../support/client'
import { idOf } from '../support/deals'
import { all, find, findText, openPhone, press, text } from '../support/dom'
import { startRoom } from '../support/hub'
import { openAs } from './guest'

test('those who are out or late vote on the standing bid', async () => {
  const { hub, host } = await startRoom([])
  const table = await Client.phone(hub, 'Ben', 'Cyd')
  await host.must({ type: 'start', game: 'liars-dice' })
  await openAs(hub, 'Ada')
  expect(await findText('You play the next game')).toBeVisible()
  expect(await find('button', 'Bluff')).toBeDisabled()

  for (const player of table.players) await table.act({ type: 'roll' }, player)
  await table.act({ type: 'bid', count: 10, face: 6 }, table.game.active)
  await press('Bluff')
  await expect.poll(() => find('button', 'Bluff')).toHaveAttribute('aria-pressed', 'true')
  await table.act({ type: 'challenge' }, table.game.active)
  expect(Object.values(table.game.jury)).toEqual(['bluff'])
})

test('guests dress their cups, tap in seating order and leave', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ada')
  const ben = await Client.phone(hub, 'Ben')
  const ada = idOf(ben, 'Ada')
  await press('Change your look')
  await press('Chef’s hat')
  await press('Colour', 'tab')
  await press('Mint')
  await press('Shout', 'tab')
  await press('No way!')
  expect(all('button', 'Bullshit!')).toEqual([])
  await expect
    .poll(() => ben.room.players[0].look)
    .toEqual({ colour: 'mint', emblem: 'crown', call: 'no-way' })
  await press('That’s me!')

  await host.must({ type: 'seating', on: true })
  await ben.must({ type: 'tap', player: ben.player })
  expect(await findText('to the left of Ben')).toBeVisible()
  await press('Ada is next')
  await expect.poll(() => ben.room.players.map(({ id }) => id)).toEqual([ben.player, ada])

  await press('Menu')
  await press('Leave as Ada')
  await press(/give up the seat/)
  expect(await find('textbox', 'What’s your name?')).toBeVisible()
  await expect.poll(() => ben.room.players.length).toBe(1)
})

test('a hat says who else wears it, and is taken only if it would make twins', async () => {
  const { hub } = await startRoom([])
  await openAs(hub, 'Ada')
  const [ben, cyd] = [await Client.phone(hub, 'Ben'), await Client.phone(hub, 'Cyd')]
  const { colour } = ben.room.players[0].look
  await ben.must({ type: 'dress', player: ben.player, emblem: 'crown', colour })
  await cyd.must({ type: 'dress', player: cyd.player, emblem: 'key' })
  await press('Change your look')

  expect(await find('button', 'Top hat, like Cyd')).toBeEnabled()
  expect(await find('button', 'Chef’s hat, like Ben')).toBeDisabled()
  await press('Surprise me')
  await expect.poll(() => find('button', 'Chef’s hat, like Ben')).toBeEnabled()
})

test('an iPhone is offered sound on silent, and told that it pauses music', async () => {
  const { hub } = await startRoom([])
  onTestFinished(() => void delete navigator.audioSession)
  navigator.audioSession = { type: 'auto' }
  await openAs(hub, 'Ada')
  await expect.poll(() => text('aside')).toContain('Play sound even on silent? It pauses any music')
  expect(navigator.audioSession.type).toBe('auto')

  await press('Yes')
  navigator.audioSession = { type: 'auto' }
  await openPhone(hub)
  await find('heading', 'You’re in, Ada!')
  await press('Menu')
  expect(await find('switch', /even on silent/)).toBeChecked()
  expect(navigator.audioSession.type).toBe('playback')

  await press('Sound', 'switch')
  expect(navigator.audioSession.type).toBe('auto')
})
