import type { Page } from '@playwright/test'
import { autoplay } from '../support/autoplay'
import type { Client } from '../support/client'
import { expectAccessible } from './support/axe'
import { expect, hubProcess, SMALL_TV, test, TV } from './support/fixtures'
import { scanQr } from './support/qr'
import { pressByRemote } from './support/remote'
import { expectFitsEveryTv } from './support/tv-layout'

const button = (tv: Page, name: string | RegExp) => tv.getByRole('button', { name, exact: true })
const nameOf = (host: Client, player: string) =>
  host.room.players.find(({ id }) => id === player).name

test('a host runs a night with arrows, Enter and Escape alone', async ({ openTv, host, seat }) => {
  const tv = await openTv({ reducedMotion: 'no-preference' })
  const press = (name: string | RegExp) => pressByRemote(button(tv, name))
  const ada = await seat('Ada')

  await press('Add a robot')
  await press(/Rookie/)
  await expect(
    tv.getByRole('list', { name: 'Players' }).getByRole('button', { name: /Rookie$/ }),
  ).toBeVisible()
  await press('How to play')
  await expect(tv.getByText('Your phone is your cup')).toBeVisible()
  await tv.keyboard.press('Escape')
  await expect(button(tv, 'How to play')).toBeFocused()
  await press(/^Bash/)
  await expect(button(tv, /^Bash/)).toHaveAttribute('aria-pressed', 'true')
  await press('Start')
  await expect(tv.getByRole('heading', { name: 'Bash' })).toBeVisible()

  await tv.keyboard.press('Escape')
  await press(/^Pause/)
  await tv.keyboard.press('Escape')
  await expect(tv.getByRole('heading', { name: 'Paused' })).toBeVisible()
  await host.must({ type: 'configure', pace: 'instant' })
  await press('Resume')
  autoplay(ada)

  await press('Play Liar’s Dice')
  await host.until(() => host.room.summary.games === 2)
  await press('Full results')
  await expect(tv.getByRole('heading', { name: 'Dice by round' })).toBeVisible()
  await tv.keyboard.press('Escape')
  await press('Tonight')
  await expect(tv.getByRole('heading', { name: 'After 2 games' })).toBeVisible()
  await tv.keyboard.press('Escape')
  await press('Lobby')
  await expect(button(tv, 'Start')).toBeFocused()
})

test('the lobby keeps each game’s house rules, and shows the Wi-Fi code', async ({
  openTv,
  host,
}) => {
  await host.must({ type: 'pick', game: 'liars-dice', preset: 'dudo' })
  await host.must({ type: 'configure', wifi: { name: 'Home;2', password: 'secret' } })
  const tv = await openTv()
  await button(tv, /^Bash/).click()
  await expect(tv.getByText('Classic · 1 life')).toBeVisible()
  await button(tv, /^Liar’s Dice/).click()
  await expect(tv.getByText('Dudo · 5 dice')).toBeVisible()
  expect(await scanQr(tv.getByRole('img', { name: 'QR code for the Wi-Fi' }))).toBe(
    'WIFI:T:WPA;S:Home\\;2;P:secret;;',
  )
})

test('a watching screen asks for the code, then shows the game with no controls', async ({
  hub,
  openDevice,
  host,
  seat,
}) => {
  await seat('Ada', 'Bo')
  const screen = await openDevice(TV)
  const enter = async (code: string) => {
    await screen.getByRole('textbox').fill(code)
    await screen.keyboard.press('Enter')
  }
  await screen.goto(new URL('/tv', hub.joinUrl).href)
  await enter('0000')
  await expect(screen.getByRole('alert')).toContainText('not the room code')
  await expectFitsEveryTv(screen)
  await expectAccessible(screen)
  await enter(hub.room.toLowerCase())
  await expect(screen.getByText('Waiting for the host to start')).toBeVisible()

  await host.must({ type: 'start', game: 'liars-dice' })
  await expect(screen.locator('[data-prompt]')).toContainText(nameOf(host, host.game.active))
  await host.must({ type: 'pause', on: true })
  await expect(screen.getByRole('heading', { name: 'Paused' })).toBeVisible()
  await expect(screen.getByRole('button')).toHaveText(['Rules', 'Sound'])

  await screen.goto(new URL(`/tv?room=${hub.room}&table=3`, hub.joinUrl).href)
  await expect(screen.getByRole('heading', { name: 'Table 3' })).toBeVisible()
  await expectFitsEveryTv(screen)
  await expectAccessible(screen)
})

const crashTest = test.extend(hubProcess)

crashTest(
  'the TV explains a wrong key, and rides out a crashed hub',
  async ({ hub, openDevice, seat }) => {
    await seat('Ada')
    const tv = await openDevice(SMALL_TV)
    await tv.goto(new URL('/tv#key=old', hub.tvUrl).href)
    await expect(tv.getByRole('alert')).toContainText('not the host key')
    await tv.goto(hub.tvUrl)
    await expect(button(tv, /^Ada/)).toBeVisible()

    await hub.kill()
    await expect(tv.getByRole('alert')).toContainText('Connection lost')
    await hub.start()
    await expect(tv.getByRole('alert')).toBeHidden()
    await expect(button(tv, /^Ada/)).toBeVisible()
  },
)

test('after 45 s with no phone the TV says why that might be, until one gets through', async ({
  hub,
  openDevice,
  host,
  seat,
}) => {
  await host.must({ type: 'configure', language: 'de' })
  const tv = await openDevice(TV)
  const help = tv.getByRole('heading', { name: 'Noch ist kein Handy durchgekommen' })
  await tv.clock.install()
  await tv.goto(hub.tvUrl)
  await expect(tv.locator('[data-join-qr]')).toBeVisible()
  await tv.clock.fastForward(30_000)
  await expect(help).toBeHidden()
  await tv.clock.fastForward(15_000)
  await expect(help).toBeVisible({ timeout: 3000 })
  await expectFitsEveryTv(tv)
  await expectAccessible(tv)

  await host.must({ type: 'configure', language: 'en' })
  for (const cure of [/same (Wi-Fi|network)/i, /mobile data/i, /firewall/i, /guest/i, /hotspot/i]) {
    await expect(tv.getByText(cure).first()).toBeVisible()
  }
  expect(await scanQr(tv)).toBe(hub.joinUrl)
  await seat('Ada')
  await expect(button(tv, /^Ada/)).toBeVisible()
})

test('after 15 idle minutes the TV is lit, the cursor hidden and every seat kept', async ({
  hub,
  openDevice,
  host,
  seat,
}) => {
  await seat('Ada', 'Bo')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openDevice(SMALL_TV)
  await tv.addInitScript(() => {
    const locks = ((window as any).locks = [])
    navigator.wakeLock.request = async () => {
      const lock = Object.assign(new EventTarget(), {
        released: false,
        type: 'screen',
        release: async () => (lock.released = true),
      })
      locks.push(lock)
      return lock as any
    }
  })
  await tv.clock.install()
  await tv.goto(hub.tvUrl)
  await expect(tv.locator('[data-prompt]')).toBeVisible()
  for (let minute = 0; minute < 15; minute++) await tv.clock.fastForward('01:00')

  expect(await tv.evaluate('locks.filter((lock) => !lock.released).length')).toBe(1)
  await expect(button(tv, 'Menu')).toHaveCSS('cursor', 'none')
  await expect(tv.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveText([
    /Ada/,
    /Bo/,
  ])
  await tv.mouse.move(500, 500)
  await expect(button(tv, 'Menu')).toHaveCSS('cursor', 'pointer')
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

test('a new code shuts out every watching screen but those that the host keeps', async ({
  hub,
  openDevice,
  openTv,
  host,
  seat,
}) => {
  await seat('Ada')
  const [kept, other, tv] = [await openDevice(SMALL_TV), await openDevice(SMALL_TV), await openTv()]
  await other.clock.install()
  for (const screen of [kept, other])
    await screen.goto(new URL(`/tv?room=${hub.room}`, hub.joinUrl).href)
  const label = (await kept.getByText(/^Screen \d+$/).textContent()).trim()
  await expect(other.getByText('Ada')).toBeVisible()

  await button(tv, 'Menu').click()
  await tv.getByRole('tab', { name: 'Room' }).click()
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
