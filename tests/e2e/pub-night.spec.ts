import { PNG } from 'pngjs'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { button, download, openDesk, press, tab } from './support/desk'
import { test as base, expect, hubProcess, PHONE } from './support/fixtures'
import { Guest } from './support/guest'

const test = base.extend(hubProcess)

test('a night of 30 is planned and run from the console on a phone', async ({
  hub,
  openTv,
  openPhone,
  openDevice,
}) => {
  let host = await Client.host(hub)
  // Minutes pass at a stroke here, and a turn timer would run out each time.
  await host.must({ type: 'configure', venue: true, venueName: 'The Crooked Goose', turnTimer: 0 })
  const tv = await openTv()
  const staff = await openDevice({ ...PHONE, ignoreHTTPSErrors: true })
  await staff.goto((await host.must({ type: 'console-link' })).url)
  const { id: console } = await host.until(() => host.room.desk.consoles[0])
  await host.must({ type: 'confirm-console', console })

  const zoe = await new Guest(await openPhone()).join('Zoë')
  let phones: Client[] = []
  for (let nth = 1; nth <= 28; nth++) phones.push(await Client.phone(hub, `Guest ${nth}`))
  const event = () => host.room.event
  const own = () => host.room.players.find(({ name }) => name === 'Zoë')
  const live = () => [...host.games.values()].filter(({ phase }) => phase !== 'over')

  async function checkIn() {
    await host.until(() => host.room.players.some(({ entry }) => entry === 'called'))
    for (const phone of phones) await phone.must({ type: 'check-in', player: phone.player })
  }
  async function ringBell() {
    await hub.skip(event().bellAt - (await Client.open(hub.socketUrl).then(hubTime)))
    // A page learns the hub's time when it connects, and would otherwise send moves that have expired.
    await Promise.all([tv, staff, zoe.page].map((page) => page.reload()))
    await host.until(() => event().rung)
  }
  async function hubTime(client: Client) {
    const { now } = await client.must({ type: 'hello', version: 1, role: 'screen', room: hub.room })
    await client.close()
    return now
  }
  /** Zoë plays on her page, and the host cuts every reveal short. */
  async function playOut() {
    const stops = phones.map((phone) => autoplay(phone))
    const next = () => live().find(({ phase, active }) => phase === 'reveal' || active === own().id)
    for (let game; (game = await host.until(() => next() ?? live().length === 0)) !== true;) {
      if (game.phase === 'reveal') await host.send({ type: 'skip', table: game.table })
      else await zoe.takeTurn()
      await host.until(
        () =>
          host.games.get(game.table)?.turn > game.turn &&
          (game.phase === 'reveal' || host.games.get(game.table).active !== game.active),
      )
    }
    stops.forEach((stop) => stop())
  }

  await test.step('staff plan two rounds, a prize and two slides', async () => {
    for (let rounds = 4; rounds > 2; rounds--) await press(staff, 'Fewer')
    await staff.getByLabel('Best team').fill('<b>Crisps</b>')
    await staff.getByLabel('First place').fill('A round')
    await tab(staff, 'Venue')
    await staff.getByLabel('A slide’s message').fill('<i>Kitchen</i> closes at 9')
    await press(staff, 'Add the message')
    const png = PNG.sync.write(new PNG({ width: 3000, height: 100 }))
    for (const buffer of [png.subarray(0, 60), png]) {
      const [chooser] = await Promise.all([
        staff.waitForEvent('filechooser'),
        press(staff, 'Add a picture'),
      ])
      await chooser.setFiles({ name: 'menu.png', mimeType: 'image/png', buffer })
      await expect(staff.getByText('or it is damaged')).toBeVisible({ visible: buffer !== png })
    }
    await expect(staff.getByRole('img', { name: 'Slide 2' })).toHaveJSProperty('naturalWidth', 1920)
    await staff.reload()
    await tab(staff, 'Tonight')
    await expect(staff.getByLabel('First place')).toHaveValue('A round')
    await expect(tv.getByText('2 rounds and a final')).toBeVisible()
  })

  await test.step('Zoë finds her friends’ team', async () => {
    for (const phone of phones.slice(0, 2))
      await phone.must({ type: 'team', player: phone.player, name: 'The <Fibbers>' })
    await zoe.button('Team up with friends').tap()
    await expect(zoe.button(/^The <Fibbers>/)).toBeVisible()
    await zoe.button(/^The <Fibbers>/).tap()
    await expect(zoe.page.getByText('Zoë, Guest 1, Guest 2')).toBeVisible()
    await zoe.button('Close').tap()
  })

  await test.step('the draw calls everyone, and a latecomer makes 30', async () => {
    await press(staff, 'Start the night')
    await expect(tv.getByText('Find your table · Round 1 of 2')).toBeVisible()
    phones.push(await Client.phone(hub, 'Latecomer'))
    await checkIn()
    await zoe.button(`I’m at table ${own().table}`).tap()
    await expect(staff.getByText('5 of 5 checked in')).toHaveCount(6)
    await press(staff, 'Start now')
    await expect(tv.locator('[data-floor]').getByRole('listitem')).toHaveCount(6)
    await expect(
      zoe.page.getByRole('timer', { name: '' }).filter({ hasText: 'Bell in' }),
    ).toBeVisible()
  })

  await test.step('a dead phone on turn is cured in one tap, and the hub survives a kill', async () => {
    await expect(staff.getByText('Nothing needs you')).toBeVisible()
    const dead = phones.find((phone) => phone.game.active === phone.player)
    await dead.close()
    await expect(button(staff, 'Seat a stand-in')).toBeVisible()
    await press(staff, 'Seat a stand-in')
    await expect(staff.getByText('Nothing needs you')).toBeVisible()
    await hub.kill()
    await hub.start()
    host = await Client.host(hub)
    phones = await Promise.all(phones.map(({ token }) => Client.resume(hub, token)))
    await ringBell()
    await playOut()
  })

  await test.step('between rounds staff correct a score, and the room sees it', async () => {
    await expect(zoe.page.getByText(/^Place \d+ of 30$/)).toBeVisible()
    await expect(zoe.page.getByText(/Team: The <Fibbers> · place 1/)).toBeVisible()
    await tab(staff, 'Players')
    await staff.getByRole('textbox').fill('zoe')
    await press(staff, /^Zoë/)
    await staff.getByLabel('Points to add or take').selectOption('50')
    await staff.getByLabel('The reason').fill('Won the quiz')
    await press(staff, 'Correct the score')
    await expect(zoe.page.getByText('Corrected by +50: Won the quiz')).toBeVisible()
    await tab(staff, 'Tonight')
    await checkIn()
    await zoe.button(/^I’m at table/).tap()
    for (const text of [
      'The top 6 make the final',
      'The <Fibbers>',
      'Won the quiz',
      '<i>Kitchen</i> closes at 9',
    ]) {
      await expect(async () => {
        await press(tv, 'Next page')
        await expect(tv.locator('.slide').getByText(text)).toBeVisible({ timeout: 300 })
      }).toPass({ intervals: [0] })
    }
    await press(staff, 'Start now')
    await host.until(() => event().stage === 'play')
    await ringBell()
    await playOut()
  })

  await test.step('the room predicts the final, and swings at its reveal', async () => {
    await expect(tv.getByText('Finalists, to table 1!')).toBeVisible()
    await checkIn()
    await zoe.button('I’m at table 1').tap()
    await host.until(() => event().stage === 'final' && live().length === 1)
    async function move(type: string) {
      const { active, turn } = live()[0]
      const phone = phones.find(({ player }) => player === active)
      if (!phone) await zoe.takeTurn()
      else
        for (const action of [{ type: 'roll' }, { type, count: 1, face: 2 }])
          await phone.must({ type: 'act', player: active, turn, action })
      await host.until(() => live()[0].turn > turn)
    }
    await move('bid')
    const audience = phones.filter(
      ({ room, player }) => room.players.find(({ id }) => id === player).entry === 'out',
    )
    for (const [nth, phone] of audience.entries())
      await phone.must({
        type: 'predict',
        player: phone.player,
        turn: live()[0].turn,
        says: nth % 3 ? 'true' : 'bluff',
      })
    await move('challenge')
    await expect(tv.locator('.crowd [data-says=true]')).toHaveCount(16)
    await expect(tv.locator('.crowd [data-says=bluff]')).toHaveCount(8)
    await ringBell()
    await playOut()
  })

  await expect(tv.getByRole('heading', { name: 'Zoë is the champion!' })).toBeVisible()
  expect(await zoe.page.evaluate(() => isSecureContext)).toBe(false)
  const voucher = zoe.page.locator('[data-prize]').filter({ hasText: 'A round' })
  const claim = staff
    .locator('[data-prize]')
    .filter({ hasText: await voucher.locator('.code').innerText() })
  await expect(claim).toContainText('Zoë')
  await claim.getByRole('button', { name: 'Handed over' }).tap()
  await expect(voucher).toContainText('Handed over')
  await expect(zoe.page.getByText('<b>Crisps</b>')).toBeVisible()
  expect((await download(staff, 'Export teams')).text).toContain('1,"The <Fibbers>",3,')

  // On the laptop the desk has its own window, and the show goes on behind it.
  const desk = await openDesk(tv, 'League')
  await expect(desk.getByText('55 points')).toBeVisible()
  await press(desk, 'Print the board')
  await expect(desk.getByRole('listitem').first()).toContainText('Zoë')
  await expect(tv.getByText('The Crooked Goose')).toBeVisible()
  await press(staff, /^Back to the plan/)
  await press(staff, 'Back to the plan')
  await expect(button(staff, 'Start the night')).toBeEnabled()
})
