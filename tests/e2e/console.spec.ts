import { clockAt } from '#shared/schedule/closing'
import { expectAccessible } from './support/axe'
import { openDesk, press, tab } from './support/desk'
import { expect, PHONE, test } from './support/fixtures'
import { expectSoundLayout, PHONE_LAYOUT } from './support/layout'
import { scanQr } from './support/qr'
import { samplePlayers } from './support/samples'
import { stageViews } from './support/stage'
import { heldAt, liarsReveal } from './support/tv-scenes'
import { venueViews } from './support/venue-views'

test('a console gets in by a one-time link and a pin, runs the floor, and is revoked', async ({
  host,
  seat,
  openTv,
  openDevice,
}) => {
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Zoë']
  const phones = []
  for (const name of names) phones.push(await seat(name))
  await host.must({ type: 'configure', venue: true })
  const tv = await openTv()
  await openDesk(tv, 'Screens')
  await press(tv, 'Connect a phone or tablet')
  const link = await scanQr(tv.getByRole('img', { name: 'QR code for the host console' }))
  expect(link).toMatch(/^https:\/\/lan\.test:\d+\/console#ticket=/)

  const device = { ...PHONE, viewport: { width: 320, height: 568 }, ignoreHTTPSErrors: true }
  const staff = await openDevice(device)
  await staff.goto(link)
  await expect(staff.getByText('Confirm this number on the laptop')).toBeVisible()
  await expectSoundLayout(staff, PHONE_LAYOUT)
  await expectAccessible(staff)
  const pin = await staff.getByText(/^\d{4}$/).textContent()
  await expect(tv.getByText(`Does yours show ${pin}?`)).toBeVisible()
  await expect(staff.getByRole('tab')).toHaveCount(0)
  await press(tv, 'Yes, confirm')

  const second = await openDevice(device)
  await second.goto(link)
  await expect(second.getByRole('alert')).toContainText('This device is not a console')

  for (let size = 6; size > 3; size--) await press(staff, 'Fewer')
  await press(staff, 'Draw the tables')
  await expect(staff.getByText('0 of 3 checked in')).toHaveCount(2)
  await staff.reload()

  const zoe = () => host.room.players.find(({ name }) => name === 'Zoë')
  await host.until(() => zoe().table)
  const other = 3 - zoe().table
  await tab(staff, 'Players')
  await staff.getByRole('textbox').fill('zoe')
  await press(staff, /^Zoë/)
  await staff.getByRole('combobox').selectOption(`Table ${other} · 3 players`)
  await press(staff, 'Move')
  await host.until(() => zoe().table === other)
  await press(staff, 'Remove')
  await press(staff, 'Remove')
  await host.until(() => !zoe())
  await press(staff, 'Reinstate')
  await host.until(() => zoe()?.entry === 'called')
  await press(staff, 'Back')

  // One guest turns up at each table, so that each has someone to send through.
  for (const table of [1, 2]) {
    const phone = phones.find(({ player }) =>
      host.room.players.some((it) => it.id === player && it.table === table),
    )
    await phone.must({ type: 'check-in', player: phone.player })
  }
  await tab(staff, 'Tournament')
  await press(staff, 'Start every table')
  await expect(staff.getByText(/^Round \d+ · \d of \d still in$/)).toHaveCount(2)
  await press(staff, 'Pause')
  await host.until(() => host.room.paused)
  for (const table of [1, 2]) {
    await press(staff, 'End')
    await expect(staff.getByText(`End the game at table ${table}?`)).toBeVisible()
    await press(staff, 'End the game')
    await expect(staff.getByText(/is through$/)).toHaveCount(table)
  }
  await press(staff, 'Draw the next heat now')
  await expect(staff.getByRole('heading', { name: 'The final' })).toBeVisible()

  await tab(staff, 'Announce')
  await staff.getByRole('textbox').fill('Last orders!')
  await press(staff, 'Show it')
  await press(tv, 'Back to the TV')
  await expect(tv.locator('.announcement')).toHaveText('Last orders!')

  await openDesk(tv, 'Screens')
  await press(tv, 'Revoke')
  await expect(staff.getByText('This device is not a console')).toBeVisible()
  await expect(staff.getByRole('tab')).toHaveCount(0)
})

test('the console moves the closing time, and shows a request however far it has scrolled', async ({
  site,
  openDevice,
}) => {
  const page = await openDevice(PHONE)
  const { show, commands } = await stageViews(page)
  const [room] = venueViews(60, 8).seating
  show(room)
  await page.goto(site.joinUrl.replace(/\?.*/, 'console'))
  await page.getByLabel('Finish by').fill('23:15')
  await expect.poll(() => clockAt(commands.at(-1).finishBy)).toBe('23:15')
  await page.getByRole('button', { name: 'No limit' }).click()
  await expect.poll(() => commands.at(-1)).toEqual({ type: 'finish-by', finishBy: null })

  await page.getByRole('button', { name: 'End the tournament' }).scrollIntoViewIfNeeded()
  show({ ...room, reclaims: ['p2'], requests: [{ player: 'p2', request: 41, own: false }] })
  await expect(page.getByRole('button', { name: 'Allow' })).toBeInViewport()
  await page.getByRole('button', { name: 'Allow' }).click()
  await expect
    .poll(() => commands.at(-1))
    .toEqual({ type: 'approve', player: 'p2', allow: true, request: 41 })
})

test('the console can skip a reveal, at that table alone', async ({ site, openDevice }) => {
  const page = await openDevice(PHONE)
  const { show, commands } = await stageViews(page)
  show(...venueViews(8, 4).playing, { ...liarsReveal(samplePlayers(4), heldAt(0.5)), table: 2 })
  await page.goto(site.joinUrl.replace(/\?.*/, 'console'))
  const skips = page.getByRole('button', { name: 'Skip' })
  await expect(skips.first()).toBeDisabled()
  await skips.last().click()
  await expect.poll(() => commands.at(-1)).toEqual({ type: 'skip', table: 2 })
})

test('the console never saves an old venue name over a new one', async ({ site, openDevice }) => {
  const page = await openDevice(PHONE)
  const { show, commands } = await stageViews(page)
  const [room] = venueViews(2, 2, { venueName: 'The Fox' }).signUp
  show(room)
  await page.goto(site.joinUrl.replace(/\?.*/, 'console'))
  await tab(page, 'Venue')
  show({ ...room, venueName: 'The Hound' })
  const field = page.getByLabel('The venue’s name')
  await expect(field).toHaveValue('The Hound')
  await field.focus()
  await field.blur()
  await field.fill('The Hare')
  await field.blur()
  await expect
    .poll(() => commands.filter(({ type }) => type === 'configure'))
    .toEqual([{ type: 'configure', venueName: 'The Hare' }])
})

test('the console warns of a closing time that has just passed', async ({ site, openDevice }) => {
  const page = await openDevice(PHONE)
  const { show } = await stageViews(page)
  show(...venueViews(8, 4).signUp)
  await page.goto(site.joinUrl.replace(/\?.*/, 'console'))
  await page.getByLabel('Finish by').fill(clockAt(Date.now() - 5 * 60_000))
  await expect(page.getByText('That time has passed')).toBeVisible()
  await expect(page.getByText('to spare')).toBeHidden()
})
