import { LIMITS } from '#shared/limits'
import { doubleTap } from './support/double-tap'
import { expect, PHONE, test as base } from './support/fixtures'
import { Guest } from './support/guest'
import { layoutFaults, PHONE_LAYOUT } from './support/layout'

interface Table {
  phone: Guest
  /** The name of the player on turn, or of the one so many seats after. */
  seated(after?: number): string
}

const test = base.extend<{ deal(game: string, names?: string[]): Promise<Table> }>({
  deal: ({ hub, host, seat, openDevice }, use) =>
    use(async (game, names = ['Ana', 'Bo', 'Cy']) => {
      const seated = await seat(...names)
      const phone = new Guest(await openDevice(PHONE))
      await phone.page.addInitScript(
        (it) => (localStorage['rattlecup.token'] = JSON.stringify(it)),
        seated.token,
      )
      await phone.page.goto(hub.joinUrl)
      await phone.heading('You’re all in!').waitFor()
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
  await doubleTap(phone.button('Pick up the dice'), () => phone.unrolledCup.waitFor())
  await phone.roll()
  await phone.button('31').tap()
  await doubleTap(phone.button(/^Claim /), () => phone.heading(`Pass to ${next}`).waitFor())
  await doubleTap(phone.button(`I’m ${next}`), () => phone.challengeSlider.waitFor())
  await phone.button('Believe it').tap({ trial: true })
  await host.sync()
  expect(host.game.public.step).toBe('answer')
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
