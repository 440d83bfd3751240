import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { Client } from '../support/client'
import { button, press } from './support/desk'
import { test as base, expect, hubProcess, SMALL_TV } from './support/fixtures'
import { Guest } from './support/guest'

const test = base.extend(hubProcess)

const MINUTE = 60_000

/** The size of the picture that this button saves, and how many colours it has. */
async function savedPicture(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)])
  const { width, height, data } = PNG.sync.read(await readFile(await file.path()))
  const colours = new Set(new Uint32Array(data.buffer, data.byteOffset, width * height)).size
  return { name: file.suggestedFilename(), width, height, colours }
}

test('one tap runs a party to its podium, with a latecomer, a leaver and a restart', async ({
  hub,
  openTv,
  openPhone,
}) => {
  let host = await Client.host(hub)
  const tv = await openTv()
  const guests: Record<string, Guest> = {}
  const arrive = async (name) => (guests[name] = await new Guest(await openPhone()).join(name))
  for (const name of ['Ada', 'Ben', 'Cyd']) await arrive(name)
  const { Ada, Ben, Cyd } = guests
  // Minutes pass at a stroke here, and a turn timer would run out each time.
  await host.must({ type: 'configure', turnTimer: 0 })

  const event = () => host.room.event
  const nameOf = (id) => host.room.players.find((player) => player.id === id).name
  const onTurn = () => guests[nameOf(host.game.active)]
  const seated = () => host.game.public.seats.map(({ player }) => nameOf(player)).sort()
  async function wait(minutes: number) {
    await hub.skip(minutes * MINUTE)
    // A page learns the hub's time when it connects, and would otherwise send moves that have expired.
    await Promise.all(
      [tv, ...Object.values(guests).map(({ page }) => page)].map((it) => it.reload()),
    )
  }
  async function goOn() {
    await host.must({ type: 'skip' })
  }
  async function move() {
    const { active } = host.game
    await onTurn().takeTurn()
    await host.until(() => host.game.active !== active)
  }
  async function playOut() {
    const { game } = event()
    while (event().game === game && event().stage !== 'over')
      await (host.game.phase === 'reveal' ? goOn() : move())
  }

  await press(tv, '30 min')
  await press(tv, 'Start the party')
  await expect(tv.getByRole('heading', { name: 'Let’s party!' })).toBeVisible()
  await expect(Ben.page.getByText('Game 1 of 6')).toBeVisible()
  await press(tv, 'Start now')
  await host.until(() => host.game)

  await test.step('whoever is off turn predicts and heckles', async () => {
    const opener = onTurn()
    await move()
    const third = [Ada, Ben, Cyd].find((guest) => guest !== opener && guest !== onTurn())
    await third.roll()
    await third.button('Bluff').tap()
    await expect(tv.getByRole('img', { name: 'Has predicted' })).toHaveCount(1)
    await third.button('Popcorn').tap()
    await expect(tv.locator('[data-reaction=popcorn]')).toBeVisible()
  })

  await test.step('the hub is killed, and comes back to the same hand', async () => {
    const before = { bids: host.game.public.bids, envelopes: host.game.envelopes }
    await hub.kill()
    await hub.start()
    host = await Client.host(hub)
    await host.until(() => host.room.players.every(({ online }) => online))
    expect({ bids: host.game.public.bids, envelopes: host.game.envelopes }).toEqual(before)
    await move()
    await expect(tv.getByText(/1 says bluff/)).toBeVisible()
    await goOn()
    await expect(tv.getByRole('img', { name: '1 chip', exact: true })).toHaveCount(1)
  })

  await test.step('a latecomer watches until the bell, and is dealt into Bash', async () => {
    const dee = await arrive('Dee')
    await expect(dee.page.getByText('You play the next game.')).toBeVisible()
    await wait(10)
    await expect(tv.getByText(/Last hand!|The bell has rung/).first()).toBeVisible()
    await playOut()
    await expect(tv.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveCount(4)
    await expect(Ada.heading(/^Place \d of 4$/)).toBeVisible()
    await goOn()
    await expect(tv.getByRole('heading', { name: /^Game 2 of \d · Bash$/ })).toBeVisible()
    expect(seated()).toEqual(['Ada', 'Ben', 'Cyd', 'Dee'])
    await wait(13)
    await playOut()
  })

  await test.step('a leaver misses the final, and keeps their points', async () => {
    await Cyd.button('Menu').tap()
    await Cyd.button(/^Leave/).tap()
    await Cyd.button(/give up the seat/).tap()
    await expect(Cyd.page.getByRole('textbox')).toBeVisible()
    await expect(tv.getByRole('heading', { name: 'Double points' })).toBeVisible()
    await hub.skip(20_000)
    await host.until(() => event().stage === 'final' && host.game?.phase === 'play')
    expect(seated()).toEqual(['Ada', 'Ben', 'Dee'])
    await wait(10)
    await playOut()
    expect(event().standings.find(({ name }) => name === 'Cyd').points).toBeGreaterThanOrEqual(4)
  })

  const [{ name: winner, points }] = event().standings
  await expect(
    tv.getByRole('heading', { name: new RegExp(`^${winner} .* the night!`) }),
  ).toBeVisible()
  const podium = await savedPicture(tv, 'Save picture')
  expect(podium).toMatchObject({ name: /^rattlecup-podium-.*png$/, width: 1920, height: 1080 })
  expect(podium.colours).toBeGreaterThan(1000)
  await press(tv, 'Best moments')
  await expect(tv.getByText('Best moment 1 of 3')).toBeVisible()
  await press(tv, 'Skip')

  const { page } = guests[winner]
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await expect(page.getByRole('img', { name: `Place 1 of 4 · ${points} points` })).toBeVisible()
  expect((await savedPicture(page, 'Save my card')).colours).toBeGreaterThan(1000)
  await expect(button(page, /^Season: 1 of 4/)).toBeVisible()

  await press(tv, 'Play again')
  await expect(tv.getByText(new RegExp(`Reigning champions?: .*${winner}`))).toBeVisible()
  await expect(button(tv, 'Start the party')).toBeFocused()
})

base(
  'another TV finds the room by the lobby’s address, and takes the sound',
  async ({ hub, openTv, openDevice }) => {
    const laptop = await openTv()
    await press(laptop, 'Show on another TV')
    const address = await laptop.locator('[data-tv-address]').innerText()

    const other = await openDevice(SMALL_TV)
    await other.goto(`http://${address}`)
    await other.getByRole('textbox').fill(hub.room)
    await other.keyboard.press('Enter')
    await press(other, 'Play sound here')
    await expect(button(other, 'Play sound here')).toHaveAttribute('aria-pressed', 'true')
    await expect(laptop.getByRole('dialog').getByRole('status')).toHaveText(/screen 1/i)

    await other.close()
    await expect(laptop.getByRole('dialog').getByRole('status')).toHaveText(/^No other screen/)
  },
)
