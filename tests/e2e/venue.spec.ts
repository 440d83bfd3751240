import { PNG } from 'pngjs'
import { autoplay } from '../support/autoplay'
import { expectAccessible } from './support/axe'
import { button, chooseLogo, download, openDesk, press, tab } from './support/desk'
import { expect, test, TV } from './support/fixtures'
import { Guest } from './support/guest'
import { scanQr } from './support/qr'

test('two tables play from sign-up to the exported file', async ({
  hub,
  host,
  seat,
  openTv,
  openPhone,
  openDevice,
}) => {
  const tv = await openTv()
  const isVenueCode = (name: string) => /Venue|Desk|Console|Print/.test(name)
  const downloads = () =>
    tv.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  await press(tv, 'Menu')
  expect((await downloads()).filter(isVenueCode)).toEqual([])
  await tab(tv, 'Venue')
  await tv.getByRole('switch', { name: 'Venue mode' }).click()
  await press(tv, 'Close')
  await expect(tv.getByText('Tournament night')).toBeVisible()
  expect((await downloads()).filter(isVenueCode)).not.toEqual([])
  expect(await scanQr(tv)).toBe(hub.joinUrl)

  const guest = await new Guest(await openPhone()).join('Zoë')
  const others = [await seat('=1+1'), await seat('Ben'), await seat('Cy')]
  await expect(tv.getByText('4 players signed up')).toBeVisible()

  await press(tv, 'Set up the tournament')
  await press(tv, 'Bash')
  for (let size = 6; size > 2; size--) await press(tv, 'Fewer')
  await expect(tv.getByText('2 tables › a final of 2')).toBeVisible()
  const closing = await tv.evaluate(() =>
    new Date(Date.now() + 2 * 3600_000).toTimeString().slice(0, 5),
  )
  await tv.getByLabel('Finish by').fill(closing)
  await expect(button(tv, /^Use 6 lives at tables of 2/)).toBeVisible()
  await press(tv, 'Draw the tables')
  await expect(tv.getByRole('heading', { name: 'Find your table' })).toBeVisible()
  await expect(tv.getByRole('timer')).toContainText(/[23]:\d\d/)

  const zoe = () => host.room.players.find(({ name }) => name === 'Zoë')
  const table = await host.until(() => zoe().table)
  const watcher = await openDevice(TV)
  await watcher.goto(hub.joinUrl.replace('/?', `/tv?table=${table}&`))
  await expect(watcher.getByText('Zoë')).toBeVisible()
  await guest.button('I’m at the table').tap()
  await expect(tv.getByRole('img', { name: 'Checked in' })).toHaveCount(1)
  for (const phone of others) await phone.must({ type: 'check-in', player: phone.player })
  await expect(tv.getByText('On schedule')).toBeVisible()

  // The other table holds still, so that hers is the only reveal for the TV to cut to.
  const rival = others.find((phone) => phone.game.table === table)
  autoplay(rival)
  await host.must({ type: 'stand-in', player: zoe().id, on: true })
  await host.must({ type: 'configure', pace: 'brisk' })
  await host.until(() => host.games.get(table).phase === 'reveal')
  await host.must({ type: 'pause', on: true })
  await expect(tv.getByText(`Table ${table} · Match point`)).toBeVisible()
  await expect(watcher.locator('[data-phase=reveal]')).toBeVisible()
  await expect(tv.getByText(/wins table/)).toBeHidden()
  await host.must({ type: 'skip', table })
  await host.must({ type: 'pause', on: false })
  await expect(tv.getByText(`wins table ${table}!`)).toBeVisible()
  await watcher.close()

  await host.must({ type: 'configure', pace: 'instant' })
  for (const phone of others.filter((each) => each !== rival)) autoplay(phone)
  const winner = await host.until(() => host.room.tournament.champion)
  const { name } = host.room.players.find(({ id }) => id === winner)
  await expect(tv.getByRole('heading', { name: `${name} is the champion!` })).toBeVisible()

  await press(tv, 'Venue desk')
  const results = await download(tv, 'Export results')
  expect(results.name).toMatch(/^rattlecup-results-\d{4}-\d\d-\d\d\.csv$/)
  const [head, first, ...rest] = results.text.trimEnd().split('\r\n')
  expect(head).toMatch(/^\uFEFF"Date","Place","Name"/)
  expect(first).toContain(`${name}",10,`)
  expect(rest).toHaveLength(3)
  expect(results.text).toContain('"Zoë"')
  expect(results.text).toContain(`"'=1+1"`)

  await tab(tv, 'League')
  await press(tv, /^\d Ben/)
  await press(tv, 'Merge')
  await press(tv, /^\d Cy/)
  await press(tv, 'Merge')
  await expect(button(tv, /^\d Cy/)).toBeHidden()
  await press(tv, /^\d Zoë/)
  await press(tv, 'Delete this person')
  await expect(tv.getByRole('alertdialog', { name: 'Delete Zoë?' })).toBeVisible()
  await press(tv, 'Delete this person')
  const standings = await download(tv, 'Export standings')
  expect(standings.text.match(/Ben|Cy|Zoë|=1\+1/g).sort()).toEqual(['=1+1', 'Ben'])

  await press(tv, 'New season')
  await tv.getByRole('textbox').fill('Spring')
  await press(tv, 'Save')
  await expect(tv.getByText('No nights yet')).toBeVisible()
  await tv.getByRole('combobox').selectOption('First season')
  await press(tv, '1 night')
  await press(tv, /2 players/)
  await expect(button(tv, /^\d Ben/)).toBeVisible()
})

test('an announcement that outlasts venue mode can still be taken down', async ({
  host,
  openTv,
}) => {
  await host.must({ type: 'configure', venue: true })
  await host.must({ type: 'announce', text: 'Last orders!' })
  const tv = await openTv()
  await press(tv, 'Menu')
  await tab(tv, 'Venue')
  await tv.getByRole('switch', { name: 'Venue mode' }).click()
  await host.until(() => !host.room.venue)
  await press(tv, /^Venue desk/)
  await tab(tv, 'Announce')
  await press(tv, 'Take it down')
  await host.until(() => !host.room.announcement)
  await expect(tv.getByText('Last orders!')).toHaveCount(0)
})

test('a venue gives its name and logo, and prints them with the codes', async ({
  hub,
  host,
  openTv,
}) => {
  const wifi = { name: 'Fox; guests', password: 'hounds42' }
  await host.must({ type: 'configure', venue: true, wifi })
  const tv = await openTv()
  await openDesk(tv, 'Venue')
  await tv.getByRole('textbox').fill('The Fox & Hounds')

  const png = PNG.sync.write(new PNG({ width: 40, height: 20 }))
  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')
  // It begins and ends as a PNG does, which is all that the hub can check.
  const damaged = Buffer.concat([png.subarray(0, 12), Buffer.alloc(200, 7), png.subarray(-12)])
  const fault = tv.getByRole('tabpanel').getByRole('alert')
  for (const [name, bytes, message] of [
    ['damaged.png', damaged, 'not a PNG, JPEG or WebP picture, or it is damaged'],
    ['huge.png', Buffer.concat([png, Buffer.alloc(5 * 1024 * 1024)]), 'larger than 5 MB'],
    ['really-a-gif.png', gif, 'not a PNG, JPEG or WebP picture'],
  ] as const) {
    await chooseLogo(tv, name, bytes)
    await expect(fault).toContainText(message)
  }
  await host.sync()
  expect(host.room).toMatchObject({ logo: null, venueName: 'The Fox & Hounds' })

  await chooseLogo(tv, 'logo.png', png)
  await expect(tv.getByRole('img', { name: 'The venue’s logo' }).first()).toHaveJSProperty(
    'naturalWidth',
    40,
  )
  await expect(fault).toBeHidden()

  await press(tv, 'Poster and table cards')
  await tv.getByRole('spinbutton').fill('5')
  await expect(tv.getByRole('heading', { name: 'Table 5' })).toBeVisible()
  await expect(tv.getByText('The Fox & Hounds')).toHaveCount(6)
  expect(await scanQr(tv.getByRole('img', { name: 'QR code to join' }).first())).toBe(hub.joinUrl)
  expect(await scanQr(tv.getByRole('img', { name: 'QR code for the Wi-Fi' }).first())).toBe(
    'WIFI:T:WPA;S:Fox\\; guests;P:hounds42;;',
  )
  await expectAccessible(tv)
  for (const format of ['A4', 'Letter']) {
    const pdf = await tv.pdf({ format })
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(3)
  }

  await press(tv, 'Back')
  await expect(button(tv, 'Choose a logo')).toBeVisible()
  await press(tv, 'Back to the TV')
  await expect(tv.locator('.sign-up img')).toHaveJSProperty('naturalWidth', 40)
  await expect(button(tv, 'Set up the tournament')).toBeVisible()
})

test('a saved set of rules goes by its name on the main screen and the desk', async ({
  host,
  openTv,
}) => {
  const lineup = { game: 'liars-dice', rules: { dice: 3, palifico: true } }
  await host.must({ type: 'configure', venue: true })
  await host.must({ type: 'save-rules', name: 'Fox rules', ...lineup })
  await host.must({ type: 'pick', ...lineup })
  const tv = await openTv()
  await expect(tv.locator('.sign-up')).toContainText('Fox rules · 3 dice')
  await press(tv, 'Venue desk')
  await expect(tv.getByRole('tabpanel')).toContainText('Fox rules · 3 dice')
})

test('the same announcement is put up afresh when it is made again', async ({ host, openTv }) => {
  await host.must({ type: 'configure', venue: true })
  await host.must({ type: 'announce', text: 'Last orders!' })
  const tv = await openTv()
  const first = await tv.locator('.announcement').elementHandle()
  await host.must({ type: 'announce', text: 'Last orders!' })
  await expect.poll(() => first.evaluate((it) => it.isConnected)).toBe(false)
  await expect(tv.locator('.announcement')).toHaveText('Last orders!')
})

test('Down and Escape are left to the input method while pinyin is typed on the desk', async ({
  host,
  openTv,
}) => {
  await host.must({ type: 'configure', venue: true })
  const tv = await openTv()
  await openDesk(tv, 'Announce')
  const field = tv.getByRole('textbox')
  await field.fill('酒')
  const session = await tv.context().newCDPSession(tv)
  await session.send('Input.imeSetComposition', { text: 'ba', selectionStart: 2, selectionEnd: 2 })
  for (const key of ['ArrowDown', 'Escape']) {
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      windowsVirtualKeyCode: 229,
    })
    await expect(field).toBeFocused()
  }
})

test('posters with an old room code are taken off the print page', async ({
  hub,
  host,
  openDevice,
}) => {
  const page = await openDevice(TV)
  await page.goto(hub.joinUrl.replace('/?', '/print?'))
  await expect(page.locator('.paper')).not.toHaveCount(0)
  await host.must({ type: 'change-code' })
  await expect(page.getByRole('alert')).toContainText('Open this page from the venue desk')
  await expect(page.locator('.paper')).toHaveCount(0)
})
