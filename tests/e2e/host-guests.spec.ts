import { autoplay } from '../support/autoplay'
import type { Client } from '../support/client'
import { expect, PHONE } from './support/fixtures'
import { Guest } from './support/guest'
import { samplePlayers, sampleRoom } from './support/samples'
import { stageViews } from './support/stage'
import { button, openMenu, test } from './support/tv-staged'

const namesIn = (host: Client) => host.room.players.map(({ name }) => name)

test('a removal can be undone, and in the same round the seat is kept', async ({
  openTv,
  host,
  seat,
}) => {
  await seat('Ada', 'Bo')
  const cleo = await seat('Cleo')
  await host.must({ type: 'start', game: 'liars-dice' })
  await host.must({ type: 'pause', on: true })
  await host.must({ type: 'remove', player: cleo.player })
  const tv = await openTv()
  await openMenu(tv, 'Players')
  await button(tv, 'Undo a removal').click()
  await button(tv, /^Cleo/).click()
  await expect.poll(() => cleo.room.yours).toEqual(cleo.players)
  await expect(button(tv, 'Seat by tapping')).toBeVisible()
  expect(host.game.public.seats).toContainEqual({ player: cleo.player, dice: 5 })
  expect(host.game.standIns).toEqual([])
})

test('requests for a seat show in front of the menu, and are answered by number', async ({
  openTv,
  host,
  seat,
}) => {
  const ann = await seat('Ann')
  await ann.close()
  await host.until(() => host.room.players[0]?.online === false)
  const tv = await openTv()
  await openMenu(tv, 'Settings')
  const [rival, owner] = [await seat(), await seat()]
  const first = await rival.must({ type: 'reclaim', name: 'Ann' })
  const menu = tv.getByRole('dialog')
  await expect(menu).toContainText(`The phone that shows ${first.request} asks to play as Ann.`)
  const second = await owner.must({ type: 'reclaim', name: 'Ann' })
  await button(tv, 'Next (1/2)').click()
  await expect(menu).toContainText(`The phone that shows ${second.request} asks`)
  await button(tv, 'Allow').click()
  await expect.poll(() => owner.room.yours).toEqual(ann.players)
  expect(rival.room.yours).toEqual([])
})

test('a phone’s players are removed in one step, less those whom the host spares', async ({
  openTv,
  host,
  seat,
}) => {
  await seat('Ada')
  await seat('Junk 1', 'Junk 2', 'Junk 3', 'Bo')
  const tv = await openTv()
  await openMenu(tv, 'Room')
  await button(tv, 'Remove many').click()
  await button(tv, 'Phone').click()
  await expect(button(tv, 'Junk 1’s phone')).toHaveAccessibleDescription(/^4 players: Junk 1/)
  await button(tv, 'Junk 1’s phone').click()
  await tv.getByRole('checkbox', { name: 'Bo' }).click()
  await expect(tv.getByRole('alertdialog', { name: 'Remove 3 players?' })).toBeVisible()
  await button(tv, 'Remove').click()
  await expect.poll(() => namesIn(host)).toEqual(['Ada', 'Bo'])
  await expect(button(tv, 'Change the code')).toBeVisible()
  await button(tv, 'Lock the room').click()
  await expect.poll(() => host.room.locked).toBe(true)
})

test('the host can allow a name that the filter refuses', async ({ openTv, seat }) => {
  const [guest, tv] = [await seat(), await openTv()]
  const name = 'Fuck'
  expect(await guest.send({ type: 'join', name })).toMatchObject({ reason: 'name-rude' })
  await openMenu(tv, 'Room')
  await button(tv, 'Allow a name').click()
  await tv.getByRole('textbox').fill(name)
  await tv.keyboard.press('Enter')
  await expect(tv.getByRole('status')).toHaveText(`${name} can join now.`)
  expect(await guest.send({ type: 'join', name })).toMatchObject({ type: 'ok' })
})

test.describe('the host’s phone', () => {
  async function stagePhone(site, openDevice, room) {
    const ada = new Guest(await openDevice(PHONE))
    const stage = await stageViews(ada.page, { players: ['p1'] })
    stage.show({ ...room, yours: ['p1'] })
    await ada.page.goto(site.joinUrl)
    return { ada, stage }
  }

  test('cannot allow its own request for a seat', async ({ site, openDevice }) => {
    const requests = [{ player: 'p2', request: 41, own: true }]
    const room = sampleRoom(samplePlayers(2, ['Ada', 'Bo']), { requests, reclaims: ['p2'] })
    const { ada } = await stagePhone(site, openDevice, room)
    await expect(ada.page.getByText('Allow number 41 on the TV.')).toBeVisible()
    await expect(ada.button('Allow')).toHaveCount(0)
  })

  test('is warned at 20 players, and asked before it adds a 21st', async ({ site, openDevice }) => {
    const { ada, stage } = await stagePhone(site, openDevice, sampleRoom(samplePlayers(20)))
    const added = () => stage.commands.filter(({ type }) => type === 'add-bot')
    await expect(ada.page.getByText('With more than 20 players only the laptop')).toBeVisible()
    await ada.button('Got it').tap()
    await ada.button('Menu').tap()
    await ada.button('Host controls').tap()
    await ada.button('Computer player').tap()
    await ada.button('Rookie').tap()
    await expect(ada.page.getByRole('alertdialog')).toContainText('controls back at 20')
    expect(added()).toEqual([])
    await ada.button('Add anyway').tap()
    await expect.poll(added).toEqual([{ type: 'add-bot', level: 'rookie' }])
  })

  test('shows the night’s summary and clears the TV after a game', async ({
    openPhone,
    host,
    seat,
  }) => {
    const ada = await new Guest(await openPhone()).join('Ada')
    autoplay(await seat('Bo'))
    await host.must({ type: 'configure', pace: 'instant' })
    await host.must({ type: 'start', game: 'bash' })
    await host.must({ type: 'stand-in', player: host.room.players[0].id, on: true })
    await ada.button('Tonight').tap()
    await expect(ada.heading('After 1 game')).toBeVisible()
    await expect(ada.page.getByRole('listitem').filter({ hasText: '1 · 1' })).toHaveCount(1)
    await ada.button('Close').tap()
    await ada.button('Lobby').tap()
    await expect.poll(() => host.game).toBeNull()
  })
})
