import { LIMITS } from '#shared/limits'
import { doubleTap } from './support/double-tap'
import { expect, test as base } from './support/fixtures'
import { Guest } from './support/guest'
import { layoutFaults, PHONE_LAYOUT } from './support/layout'

interface Table {
  phone: Guest
  /** The name of the player on turn, or of the one so many seats after. */
  seated(after?: number): string
}

const test = base.extend<{ deal(game: string, names?: string[]): Promise<Table> }>({
  deal: ({ host, openPhone }, use) =>
    use(async (game, names = ['Ana', 'Bo', 'Cy']) => {
      const phone = await new Guest(await openPhone({ reducedMotion: 'reduce' })).join(names[0])
      for (const name of names.slice(1)) await phone.shareWith(name)
      await host.must({ type: 'start', game })
      return {
        phone,
        seated(after = 0) {
          const { players } = host.room
          const active = players.findIndex(({ id }) => id === host.game.active)
          return players[(active + after) % players.length].name
        },
      }
    }),
})

test('a double tap on Bid ends on the hand-over', async ({ deal }) => {
  const { phone, seated } = await deal('liars-dice')
  const next = seated(1)
  await phone.button(`I’m ${seated()}`).tap()
  await phone.roll()
  await phone.page
    .getByRole('group', { name: /^Pick a/ })
    .getByRole('button')
    .first()
    .tap()
  const handOver = phone.heading(`Pass to ${next}`)
  await doubleTap(phone.button(/^Bid /), () => handOver.waitFor())
  await phone.button(`I’m ${next}`).tap({ trial: true })
  await expect(handOver).toBeVisible()
})

test('double taps in Bash neither skip the hand-over nor believe a claim', async ({
  deal,
  host,
}) => {
  const { phone, seated } = await deal('bash')
  const next = seated(1)
  await phone.button(`I’m ${seated()}`).tap()
  await doubleTap(phone.button('Clear the dice'), () => phone.unrolledCup.waitFor())
  await phone.roll()
  await phone.button('31').tap()
  await doubleTap(phone.button(/^Announce /), () => phone.heading(`Pass to ${next}`).waitFor())
  await doubleTap(phone.button(`I’m ${next}`), () => phone.challengeButton.waitFor())
  await phone.challengeButton.tap({ trial: true })
  await host.sync()
  expect(host.game.public.step).toBe('answer')
})

test('a look out of turn names the cup, and ends on the hand-over', async ({ deal }) => {
  const { phone, seated } = await deal('liars-dice')
  await phone.button(seated(2)).tap()
  await expect(phone.heading(`${seated(2)}’s cup`)).toBeVisible()
  await expect(phone.heading(/turn/)).toHaveCount(0)
  await phone.roll()
  await phone.page.clock.install()
  await phone.peek()
  await phone.page.clock.runFor(1500)
  expect(await phone.heading(`Pass to ${seated()}`).isVisible()).toBe(true)
  expect(await phone.shownDice()).toEqual([])
})

test('a phone left alone returns to the hand-over, unless its holder is on turn', async ({
  deal,
}) => {
  const { phone, seated } = await deal('liars-dice')
  await phone.page.clock.install()
  await phone.button(seated(1)).tap()
  await phone.page.clock.runFor(8000)
  await phone.button(`I’m ${seated()}`).tap()
  await phone.page.clock.runFor(10_000)
  await expect(phone.heading('Your turn')).toBeVisible()
})

test('the longest name is whole above its cup, on the smallest phone', async ({ deal }) => {
  const { phone, seated } = await deal(
    'liars-dice',
    ['W', 'M'].map((it) => it.repeat(LIMITS.nameLength)),
  )
  await phone.page.setViewportSize({ width: 320, height: 568 })
  await phone.button(`I’m ${seated()}`).tap()
  await phone.roll()
  await expect(phone.heading(`${seated()}’s cup`)).toBeVisible()
  expect(await layoutFaults(phone.page, { ...PHONE_LAYOUT, inFull: 'h1' })).toEqual([])
})
