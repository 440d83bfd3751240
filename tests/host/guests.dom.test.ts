import { expect, test } from 'vitest'
import { samplePlayers, sampleRoom } from '../support/views/samples'
import { Client } from '../support/client'
import { fill, find, openTv, press, stageTv, user } from '../support/dom'
import { startRoom } from '../support/hub'
import { openMenu } from './menu'

test('a removal can be undone, and in the same round the seat is kept', async () => {
  const { hub, host, phones } = await startRoom(['Ada', 'Bo', 'Cleo'])
  const cleo = phones[2]
  await host.must({ type: 'start', game: 'liars-dice' })
  await host.must({ type: 'pause', on: true })
  await host.must({ type: 'remove', player: cleo.player })
  await openTv(hub)
  await openMenu('Players')
  await press('Undo a removal')
  await press(/^Cleo/)
  await expect.poll(() => cleo.room.yours).toEqual(cleo.players)
  expect(await find('button', 'Seat by tapping')).toBeVisible()
  await host.sync()
  expect(host.game.public.seats).toContainEqual({ player: cleo.player, dice: 5 })
  expect(host.game.standIns).toEqual([])
})

test('moves a seat either way round the ring', async () => {
  const stage = await stageTv([sampleRoom(samplePlayers(3, ['Ada', 'Bo', 'Cy']))])
  await press('Bo')
  await press('Move one seat on')
  expect(stage.commands.at(-1)).toEqual({ type: 'reorder', players: ['p1', 'p3', 'p2'] })
  await press('Close')
  await press('Ada')
  await press('Move one seat back')
  expect(stage.commands.at(-1)).toEqual({ type: 'reorder', players: ['p3', 'p2', 'p1'] })
})

test('requests for a seat show in front of the menu, and are answered by number', async () => {
  const {
    hub,
    host,
    phones: [ann],
  } = await startRoom(['Ann'])
  await ann.close()
  await host.until(() => host.room.players[0]?.online === false)
  await openTv(hub)
  await openMenu('Settings')
  const [rival, owner] = [await Client.phone(hub), await Client.phone(hub)]
  const first = await rival.must({ type: 'reclaim', name: 'Ann' })
  const menu = await find('dialog')
  await expect
    .poll(() => menu)
    .toHaveTextContent(`The phone that shows ${first.request} asks to play as Ann.`)
  const second = await owner.must({ type: 'reclaim', name: 'Ann' })
  await press('Next (1/2)')
  expect(menu).toHaveTextContent(`The phone that shows ${second.request} asks`)
  await press('Allow')
  await expect.poll(() => owner.room.yours).toEqual(ann.players)
  expect(rival.room.yours).toEqual([])
})

test('a phone’s players are removed in one step, less those whom the host spares', async () => {
  const { hub, host } = await startRoom(['Ada'])
  await Client.phone(hub, 'Junk 1', 'Junk 2', 'Junk 3', 'Bo')
  await openTv(hub)
  await openMenu('Room')
  await press('Remove many')
  await press('Phone')
  expect(await find('button', 'Junk 1’s phone')).toHaveAccessibleDescription(/^4 players: Junk 1/)
  await press('Junk 1’s phone')
  await press('Bo', 'checkbox')
  expect(await find('alertdialog', 'Remove 3 players?')).toBeVisible()
  await press('Remove')
  await expect.poll(() => host.room.players.map(({ name }) => name)).toEqual(['Ada', 'Bo'])
  expect(await find('button', 'Change the code')).toBeVisible()
  await press('Lock the room')
  await expect.poll(() => host.room.locked).toBe(true)
})

test('the host can allow a name that the filter refuses', async () => {
  const { hub } = await startRoom([])
  const guest = await Client.phone(hub)
  const name = 'Fuck'
  expect(await guest.send({ type: 'join', name })).toMatchObject({ reason: 'name-rude' })
  await openTv(hub)
  await openMenu('Room')
  await press('Allow a name')
  await fill(await find('textbox'), name)
  await user.keyboard('{Enter}')
  await expect.poll(() => find('status')).toHaveTextContent(`${name} can join now.`)
  expect(await guest.send({ type: 'join', name })).toMatchObject({ type: 'ok' })
})
