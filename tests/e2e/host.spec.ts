import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { scanQr } from './support/qr'
import { ready } from './support/ready'
import { pressByRemote } from './support/remote'

function remoteFor(tv: Page) {
  const menu = tv.getByRole('dialog')
  const button = (name: string | RegExp) => menu.getByRole('button', { name, exact: true })
  return {
    menu,
    button,
    press: (name: string | RegExp) => pressByRemote(button(name)),
    set: (setting: string, name: string) =>
      pressByRemote(menu.getByRole('group', { name: setting }).getByRole('button', { name })),
    flip: (name: string) => pressByRemote(menu.getByRole('switch', { name })),
    async open(tab: string) {
      await expect(tv.getByRole('button', { name: 'Menu' }).or(menu).first()).toBeVisible()
      if (await menu.isHidden()) await tv.keyboard.press('Escape')
      await pressByRemote(menu.getByRole('tab', { name: tab }))
    },
    async type(text: string) {
      await expect(menu.locator('input:focus')).toBeVisible()
      await tv.keyboard.insertText(text)
      await ready(menu.locator('input:focus'))
      await tv.keyboard.press('Enter')
    },
  }
}

test('the keyboard alone sets house rules, saves them and runs a game', async ({
  openTv,
  host,
  seat,
}) => {
  const phone = await seat('Ada', 'Bo', 'Cy')
  const tv = await openTv()
  const { menu, button, press, set, open, type } = remoteFor(tv)

  await open('Game')
  await press('Dudo')
  await press('Change single rules')
  await set('Dice', '2')
  await expect(menu).toContainText('Everyone starts with 2 dice.')
  await tv.keyboard.press('Escape')
  await expect(button('Change single rules')).toBeFocused()
  await press('Save these rules')
  await type('Fridays')
  await press('Classic')
  await expect(button('Fridays')).toHaveAttribute('aria-pressed', 'false')
  await press('Fridays')
  await expect.poll(() => host.room.lineup.rules).toMatchObject({ dice: 2, exact: 'calza' })

  await host.must({ type: 'start', ...host.room.lineup })
  await expect(menu).toBeHidden()
  await open('Game')
  await press('Pause')
  await expect.poll(() => host.game.paused).toBe(true)
  await press('Resume')
  await expect(menu).toBeHidden()

  await phone.act({ type: 'roll' }, phone.game.active)
  await phone.act({ type: 'bid', count: 1, face: 2 }, phone.game.active)
  await phone.act({ type: 'roll' }, phone.game.active)
  await phone.act({ type: 'challenge' }, phone.game.active)
  // Paused, so that only the skip can end this reveal.
  await host.must({ type: 'pause', on: true })
  await open('Game')
  await press('Skip the reveal')
  await expect.poll(() => host.game.public.round).toBe(2)
  await expect(menu).toBeHidden()

  await open('Game')
  await press('End the game')
  await expect(button('Cancel')).toBeFocused()
  await tv.keyboard.press('Escape')
  await host.sync()
  expect(host.game.phase).toBe('play')
  await press('End the game')
  await press('End the game')
  await expect.poll(() => host.game?.phase).not.toBe('play')
})

test('the keyboard alone looks after the players and the room', async ({
  openTv,
  hub,
  host,
  seat,
}) => {
  await seat('Ada')
  await seat('Bo')
  const tv = await openTv()
  const { menu, press, set, flip, open, type } = remoteFor(tv)
  const names = () => host.room.players.map(({ name }) => name)

  await open('Players')
  await press('Add a robot')
  await press('Shark')
  await press('Bo')
  await press('Move one seat back')
  await press('Rename')
  await type('ada')
  await expect(menu.getByRole('alert')).toHaveText('Someone here has that name. Pick another.')
  await tv.keyboard.press('ControlOrMeta+a')
  await type('Bea')
  await press('Let a robot play')
  await press('Make host')
  await expect
    .poll(() => host.room.players)
    .toMatchObject([
      { name: 'Bea', standIn: true, host: true },
      { name: 'Ada' },
      { level: 'shark' },
    ])
  await press('Remove')
  await press('Remove')
  await expect.poll(names).not.toContain('Bea')

  await open('Settings')
  await set('Pace', 'Brisk')
  await set('Turn timer', '30 s')
  await flip('Hints')
  await flip('Rude words')
  await expect
    .poll(() => host.room)
    .toMatchObject({ pace: 'brisk', turnTimer: 30, hints: false, rude: true })

  await open('Joining')
  await flip('Straight to HTTPS')
  await expect.poll(() => scanQr(menu)).toBe(hub.joinUrl.replace('http:', 'https:'))
  await press('Wi-Fi QR')
  await type('Bar;1')
  await expect.poll(() => scanQr(menu).catch(String)).toBe('WIFI:T:nopass;S:Bar\\;1;;')

  await open('Room')
  await press('Lock the room')
  await press('Change the code')
  await press('Change the code')
  await expect.poll(() => host.room.code).not.toBe(hub.room)
  expect(host.room.locked).toBe(true)
  await press('New night')
  await press('New night')
  await expect.poll(names).toEqual([])

  await expect(menu).toBeHidden()
  await open('Settings')
  await set('TV language', 'Español')
  await expect(menu.getByRole('tab', { name: 'Ajustes' })).toBeVisible()
})
