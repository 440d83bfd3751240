import { expectAccessible } from './support/axe'
import { deskUrl, LAPTOP, press, tab } from './support/desk'
import { expect, PHONE, test } from './support/fixtures'
import { expectSoundLayout, PHONE_LAYOUT } from './support/layout'
import { scanQr } from './support/qr'

test('a console gets in by a one-time link and a pin, runs the floor, and is revoked', async ({
  hub,
  host,
  seat,
  openDevice,
}) => {
  for (const name of ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Zoë']) await seat(name)
  await host.must({ type: 'configure', venue: true })
  const tv = await openDevice(LAPTOP)
  await tv.goto(deskUrl(hub, 'screens'))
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

  await press(staff, 'Knockout')
  await expect(staff.getByText('Players a table')).toBeVisible()
  for (let size = 6; size > 3; size--) await press(staff, 'Fewer')
  await press(staff, 'Draw the tables')
  await expect(staff.getByText('0 of 3 checked in')).toHaveCount(2)
  await staff.reload()

  await press(staff, 'Start every table')
  await host.until(() => host.room.tournament.heats[0].every(({ stage }) => stage !== 'seating'))

  await tab(staff, 'Announce')
  await staff.getByRole('textbox').fill('Last orders!')
  await press(staff, 'Show it')
  await tv.goto(hub.tvUrl)
  await expect(tv.locator('.announcement')).toHaveText('Last orders!')

  await tv.goBack()
  await press(tv, 'Revoke')
  await expect(staff.getByText('This device is not a console')).toBeVisible()
  await expect(staff.getByRole('tab')).toHaveCount(0)
})
