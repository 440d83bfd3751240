import { LIMITS } from '#shared/limits'
import { dealInPocket } from '../support/pocket'
import { expect, test as base } from './pocket/pocket'
import { doubleTap } from './support/double-tap'
import { PHONE } from './support/fixtures'
import { Guest } from './support/guest'
import { layoutFaults, PHONE_LAYOUT } from './support/layout'

interface Table {
  phone: Guest
  /** The name of the player who opens, or of the one so many seats after. */
  seated(after?: number): string
  game(): Promise<any>
}

interface Fixtures {
  deal(game: string, names?: string[]): Promise<Table>
}

const NAMES = ['Ana', 'Bo', 'Cy']

const seatedAt =
  (players, { active }) =>
  (after = 0) =>
    players[(players.findIndex(({ id }) => id === active) + after) % players.length].name

const inRoom = base.extend<Fixtures>({
  deal: ({ hub, host, seat, openDevice }, use) =>
    use(async (game, names = NAMES) => {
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
        seated: seatedAt(host.room.players, host.game),
        game: () => host.sync().then(() => host.game),
      }
    }),
})

const inPocket = base.extend<Fixtures>({
  deal: ({ site, openPocket }, use) =>
    use(async (game, names = NAMES) => {
      const phone = await openPocket()
      const dealt = await dealInPocket(names, { game })
      await phone.openOn(site, { place: 'table', game: dealt })
      return {
        phone,
        seated: seatedAt(dealt.hub.room.value.players, dealt.game()),
        game: async () => (await phone.savedHub()).game,
      }
    }),
})

for (const [where, test] of Object.entries({ 'in a room': inRoom, 'in Pocket': inPocket }))
  test.describe(where, () => {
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

    test('double taps in Bash neither skip the hand-over nor believe a claim', async ({ deal }) => {
      const { phone, seated, game } = await deal('bash')
      const next = seated(1)
      await phone.button(`I’m ${seated()}`).tap()
      await doubleTap(phone.button('Pick up the dice'), () => phone.unrolledCup.waitFor())
      await phone.roll()
      await phone.button('31').tap()
      await doubleTap(phone.button(/^Claim /), () => phone.heading(`Pass to ${next}`).waitFor())
      await doubleTap(phone.button(`I’m ${next}`), () => phone.challengeSlider.waitFor())
      await phone.button('Believe it').tap({ trial: true })
      expect((await game()).public.step).toBe('answer')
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
  })
