import { PNG } from 'pngjs'
import { autoplay } from '../support/autoplay'
import { expectAccessible } from './support/axe'
import { button, chooseLogo, deskUrl, download, LAPTOP, openDesk, press, tab } from './support/desk'
import { expect, SMALL_TV, test } from './support/fixtures'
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
  const tv = await openTv({ reducedMotion: 'no-preference' })
  const isVenueCode = (name: string) => /Venue|Desk|Console|Print/.test(name)
  const downloads = () =>
    tv.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  await press(tv, 'Menu')
  expect((await downloads()).filter(isVenueCode)).toEqual([])
  await tab(tv, 'Venue')
  await tv.getByRole('switch', { name: 'Venue mode' }).click()
  await press(tv, 'Close')
  await expect(tv.getByText('Game night')).toBeVisible()
  expect((await downloads()).filter(isVenueCode)).not.toEqual([])
  expect(await scanQr(tv)).toBe(hub.joinUrl)

  const guest = await new Guest(await openPhone()).join('Zoë')
  const others = [await seat('=1+1'), await seat('Ben'), await seat('Cy')]
  await expect(tv.getByText('4 players signed up')).toBeVisible()

  const desk = await openDesk(tv, 'Tonight', 'Set up the night')
  await press(desk, 'Knockout')
  await expect(desk.getByText('Players a table')).toBeVisible()
  await press(desk, 'Bash')
  for (let size = 6; size > 2; size--) await press(desk, 'Fewer')
  await expect(desk.getByText('2 tables › a final of 2')).toBeVisible()
  const closing = await desk.evaluate(() =>
    new Date(Date.now() + 2 * 3600_000).toTimeString().slice(0, 5),
  )
  await desk.getByLabel('Finish by').fill(closing)
  await expect(button(desk, /^Use 6 lives at tables of 2/)).toBeVisible()
  await press(desk, 'Draw the tables')
  await expect(tv.getByRole('heading', { name: 'Find your table' })).toBeVisible()
  await expect(tv.getByRole('timer')).toContainText(/[23]:\d\d/)

  const zoe = () => host.room.players.find(({ name }) => name === 'Zoë')
  const table = await host.until(() => zoe().table)
  const watcher = await openDevice(SMALL_TV)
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

  const results = await download(desk, 'Export results')
  expect(results.name).toMatch(/^rattlecup-results-\d{4}-\d\d-\d\d\.csv$/)
  const [head, first, ...rest] = results.text.trimEnd().split('\r\n')
  expect(head).toMatch(/^\uFEFF"Date","Place","Name"/)
  expect(first).toContain(`${name}",20,`)
  expect(rest).toHaveLength(3)
  expect(results.text).toContain('"Zoë"')
  expect(results.text).toContain(`"'=1+1"`)
})

test('a venue gives its name and logo, and prints them with the codes', async ({
  hub,
  host,
  openDevice,
}) => {
  const wifi = { name: 'Fox; guests', password: 'hounds42' }
  await host.must({ type: 'configure', venue: true, wifi })
  const tv = await openDevice(LAPTOP)
  await tv.goto(deskUrl(hub, 'venue'))
  await tv.getByLabel('The venue’s name').fill('The Fox & Hounds')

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
  await expect(tv.getByText('The Fox & Hounds')).toHaveCount(7)
  expect(await scanQr(tv.getByRole('img', { name: 'QR code to join' }).first())).toBe(hub.joinUrl)
  expect(await scanQr(tv.getByRole('img', { name: 'QR code for the Wi-Fi' }).first())).toBe(
    'WIFI:T:WPA;S:Fox\\; guests;P:hounds42;;',
  )
  await expectAccessible(tv)
  for (const format of ['A4', 'Letter']) {
    const pdf = await tv.pdf({ format })
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(4)
  }

  await press(tv, 'Back')
  await expect(button(tv, 'Choose a logo')).toBeVisible()
  await tv.goto(hub.tvUrl)
  await expect(tv.locator('.sign-up img')).toHaveJSProperty('naturalWidth', 40)
  await expect(button(tv, 'Set up the night')).toBeVisible()
})

test('Down and Escape are left to the input method while pinyin is typed on the desk', async ({
  hub,
  openDevice,
}) => {
  const tv = await openDevice(LAPTOP)
  await tv.goto(deskUrl(hub, 'announce'))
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
