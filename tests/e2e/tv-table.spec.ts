import { expect, TV } from './support/fixtures'
import { pressByRemote } from './support/remote'
import { button, openMenu, test } from './support/tv-staged'

test('seating by tapping in mid-game shows on the TV, which can finish it', async ({
  openTv,
  host,
  seat,
}) => {
  const phone = await seat('Ada', 'Bo', 'Cy')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openTv()
  await openMenu(tv, 'Players')
  await button(tv, 'Seat by tapping').click()
  await expect(tv.getByText('The game is paused. The new order starts next round.')).toBeVisible()
  await phone.must({ type: 'tap', player: phone.players[2] })
  await expect(tv.getByText('Next: whoever sits left of')).toContainText('Cy')
  await button(tv, 'Done').click()
  await expect(tv.locator('[data-prompt]')).toBeVisible()
})

test('in mid-game the menu says that a new order starts next round', async ({
  openTv,
  host,
  seat,
}) => {
  await seat('Ada', 'Bo', 'Cy')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openTv()
  await openMenu(tv, 'Players')
  await button(tv, /^Bo/).click()
  await expect(tv.getByRole('dialog')).toContainText('A new order starts next round.')
})

test('a computer player added in mid-game is named at the table', async ({
  openTv,
  host,
  seat,
}) => {
  await seat('Ada', 'Bo')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openTv()
  await host.must({ type: 'add-bot', level: 'rookie' })
  const { name } = await host.until(() => host.room.players.find(({ bot }) => bot))
  await expect(tv.locator('.late')).toHaveText(`${name}plays next game`)
})

test('a saved set of rules goes by its name', async ({ openTv, host }) => {
  const lineup = { game: 'liars-dice', rules: { dice: 2 } }
  await host.must({ type: 'save-rules', ...lineup, name: 'Fridays' })
  await host.must({ type: 'pick', ...lineup })
  const tv = await openTv()
  await expect(tv.getByText('Fridays · 2 dice')).toBeVisible()
})

test('pausing by keyboard leaves the focus on Resume', async ({ openTv, host, seat }) => {
  await seat('Ada', 'Bo')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openTv()
  await pressByRemote(button(tv, 'Menu'))
  await pressByRemote(button(tv, 'Pause'))
  await expect(button(tv, 'Resume')).toHaveCount(2)
  await tv.keyboard.press('Escape')
  await expect(button(tv, 'Resume')).toBeFocused()
})

test('last round’s marks are there after a reload', async ({ openTv, host, seat }) => {
  const phone = await seat('Ada', 'Bo')
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'start', game: 'liars-dice' })
  await phone.until(() => phone.game)
  const bid = { type: 'bid', count: 10, face: 6 }
  for (const action of [{ type: 'roll' }, bid, { type: 'roll' }, { type: 'challenge' }])
    await phone.act(action, phone.game.active)
  await host.until(() => host.game.public.round === 2)
  const tv = await openTv()
  await tv.reload()
  await expect(tv.locator('.trail')).toContainText('Last round')
  await expect(tv.locator('.trail').getByRole('img', { name: /^(True|False)$/ })).toHaveCount(1)
})

test('a new code shuts out every watching screen but those that the host keeps', async ({
  hub,
  openDevice,
  openTv,
  host,
  seat,
}) => {
  await seat('Ada')
  const [kept, other, tv] = [await openDevice(TV), await openDevice(TV), await openTv()]
  await other.clock.install()
  for (const screen of [kept, other])
    await screen.goto(new URL(`/tv?room=${hub.room}`, hub.joinUrl).href)
  const label = (await kept.getByText(/^Screen \d+$/).textContent()).trim()
  await expect(other.getByText('Ada')).toBeVisible()

  await openMenu(tv, 'Room')
  await button(tv, 'Change the code').click()
  await expect(tv.getByRole('checkbox')).toHaveCount(2)
  await tv.getByRole('checkbox', { name: `${label} ·` }).click()
  await button(tv, 'Change the code').click()
  await expect(other.getByRole('alert')).toHaveText('The host has changed the room code.')
  await expect(other.getByRole('textbox')).toBeVisible()
  await expect(other.getByText('Ada')).toHaveCount(0)

  const dialled = []
  other.on('websocket', (socket) => dialled.push(socket.url()))
  await other.clock.runFor(30_000)
  await expect(kept.getByText(host.room.code)).toBeVisible()
  await kept.reload()
  await expect(kept.getByText('Ada')).toBeVisible()
  expect(dialled).toEqual([])
})
