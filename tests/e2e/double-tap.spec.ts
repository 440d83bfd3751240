import type { Page } from '@playwright/test'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { dealInPocket } from '../support/pocket'
import { test } from './pocket/pocket'
import type { Probe } from './support/crawl-probe'
import { Crawler, Findings } from './support/crawler'
import { deskUrl } from './support/desk'
import { expect, PHONE, SMALL_TV, withHub, type Hub } from './support/fixtures'
import { Guest } from './support/guest'

declare const probe: Probe

const NAMES = ['Ana', 'Bob', 'Cyd', 'Dov']

/** A hub for one crawler, which can be put back however the crawler has left it. */
class Room {
  private guests: Client[] = []

  constructor(
    readonly hub: Hub,
    readonly host: Client,
  ) {}

  async reset(preferences: object = {}) {
    await Promise.all(this.guests.splice(0).map((guest) => guest.close()))
    await this.host.must({ type: 'new-night' })
    const usual = { language: 'en', pace: 'relaxed', turnTimer: 0, secureJoin: false, venue: false }
    await this.host.must({ type: 'configure', ...usual, ...preferences })
    await this.host.must({ type: 'pick', game: 'liars-dice' })
    await this.host.must({ type: 'lock', on: false })
    await this.host.must({ type: 'announce', text: '' })
  }

  async seat(names = NAMES) {
    const guests = await Client.phone({ ...this.hub, room: this.host.room.code }, ...names)
    this.guests.push(guests)
    return guests
  }

  /** The crawler changes the TV's language, and knows controls by their English names. */
  readonly keepEnglish = async () => {
    await this.host.must({ type: 'configure', language: 'en' })
  }

  async playUntil(guests: Client, over: () => unknown) {
    const stop = autoplay(guests)
    await this.host.until(over)
    stop()
  }
}

async function hostCrawler(page: Page, room: Room, findings: Findings, url = room.hub.tvUrl) {
  const crawler = new Crawler(page, findings, {
    async tapped() {
      await room.keepEnglish()
      await expect(page.locator('html')).toHaveAttribute('lang', 'en')
    },
  })
  await crawler.open(url, NAMES)
  return crawler
}

async function crawlTv(page: Page, room: Room, findings: Findings) {
  const { host } = room
  const crawler = await hostCrawler(page, room, findings)
  async function deal(pace: string) {
    await room.reset({ pace })
    const guests = await room.seat(NAMES.slice(0, 3))
    await host.must({ type: 'start', game: 'liars-dice', rules: { dice: 1 } })
    await guests.sync()
    return guests
  }

  await crawler.crawl(async () => {
    await room.reset()
    await room.seat()
  })
  await crawler.crawl(async () => {
    await (await deal('relaxed')).close()
    await page
      .getByRole('button', { name: 'Wait', includeHidden: true })
      .waitFor({ state: 'attached' })
  }, 'Menu')
  await crawler.crawl(async () =>
    room.playUntil(await deal('relaxed'), () => host.game.phase === 'reveal'),
  )
  await crawler.crawl(async () =>
    room.playUntil(await deal('instant'), () => host.game.phase === 'over'),
  )
}

async function crawlDesk(page: Page, room: Room, findings: Findings) {
  const { host } = room
  const crawler = await hostCrawler(page, room, findings, deskUrl(room.hub))
  /** Players who share a phone are drawn together, so each of these lists is a table. */
  async function signUp(tables: string[][], pace = 'relaxed') {
    await room.reset({ venue: true, knockout: true, pace })
    return Promise.all(tables.map((names) => room.seat(names)))
  }
  async function draw(tables: string[][], pace?: string) {
    const phones = await signUp(tables, pace)
    await host.must({ type: 'tournament', game: 'liars-dice', rules: { dice: 1 }, tableSize: 2 })
    return phones
  }
  async function checkIn(phone: Client) {
    for (const player of phone.players) await phone.must({ type: 'check-in', player })
  }

  const tables = [NAMES.slice(0, 2), NAMES.slice(2)]
  await crawler.crawl(() => signUp(tables))
  await crawler.crawl(
    async () => {
      await signUp(tables)
      await host.must({ type: 'rounds' })
    },
    undefined,
    1,
  )
  // One table plays while the other takes its seats.
  await crawler.crawl(async () => checkIn((await draw(tables))[0]), undefined, 2)
  await crawler.crawl(
    async () => {
      const [phone] = await draw(tables.slice(1), 'instant')
      await room.playUntil(phone, () => host.room.tournament?.champion)
    },
    undefined,
    1,
  )
}

/** Has whoever holds the phone lift any cup that it offers, and notes what they saw beside their own dice. */
function watchLooks(phone: Guest, diceOf: (name: string) => Promise<number[]>) {
  const looks: { holder?: string; shown: number[]; own?: number[] }[] = []
  let holder: string | undefined
  const hooks = {
    pressing: (words) => (holder = NAMES.find((name) => words.includes(name)) ?? holder),
    async tapped() {
      await phone.cup.evaluateAll(
        ([cup]: HTMLElement[]) => cup?.ariaPressed === 'false' && cup.click(),
      )
      const shown = await phone.page
        .locator('.seated .tray [data-face]')
        .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)))
      if (shown.length > 0)
        looks.push({ holder, shown: shown.toSorted(), own: (await diceOf(holder))?.toSorted() })
    },
  }
  /** Gives the phone to this player. */
  const hand = (name: string) => phone.button(`I’m ${(holder = name)}`).dispatchEvent('click')
  return { looks, hooks, hand }
}

const othersDice = (looks) => looks.filter(({ shown, own }) => String(shown) !== String(own))

const CLAIM = [{ type: 'clear' }, { type: 'roll' }, { type: 'announce', score: 31 }]

async function crawlSharedPhone(page: Page, room: Room, findings: Findings) {
  const { host } = room
  const phone = new Guest(page)
  const send = async (command: object) =>
    expect(await page.evaluate((it) => probe.send(it), command)).toMatchObject({ type: 'ok' })
  const { looks, hooks, hand } = watchLooks(phone, async (holder) => {
    const { id } = host.room.players.find(({ name }) => name === holder)
    return page.evaluate((it) => probe.hands[it], id)
  })
  const crawler = new Crawler(page, findings, hooks)
  await crawler.open(room.hub.joinUrl, NAMES)

  async function gather() {
    await room.reset()
    await page.waitForFunction((night) => probe.greeted(night), host.room.night)
    for (const name of NAMES.slice(0, 3)) await send({ type: 'join', name })
    await phone.button('OK').evaluateAll((all: HTMLElement[]) => all.forEach((it) => it.click()))
    await host.sync()
  }
  /** Starts a game, and makes these moves for whoever is on turn. */
  async function deal(game: string, rules: object, moves: object[]) {
    await gather()
    await host.must({ type: 'pass-host', player: null })
    await host.must({ type: 'start', game, rules })
    const act = async (player: string, action: object) => {
      await send({ type: 'act', player, turn: host.game.turn, action })
      await host.sync()
    }
    if (game === 'liars-dice')
      for (const { id } of host.room.players) await act(id, { type: 'roll' })
    for (const move of moves) await act(host.game.active, move)
  }

  await crawler.crawl(() =>
    deal('liars-dice', { exact: 'calza' }, [{ type: 'bid', count: 1, face: 2 }]),
  )
  for (const moves of [0, 2, 3]) {
    await crawler.crawl(async () => {
      await deal('bash', { pass: true }, CLAIM.slice(0, moves))
      await hand(host.room.players.find(({ id }) => id === host.game.active).name)
    })
  }
  await crawler.crawl(async () => {
    await gather()
    await host.must({ type: 'pass-host', player: host.room.players[0].id })
  })
  return looks
}

test('a double tap on any control is one action, and shows nobody another’s dice', async ({
  openDevice,
}) => {
  test.setTimeout(30 * 60_000)
  const findings = new Findings()
  const explore = <T>(crawl: (page: Page, room: Room, findings: Findings) => Promise<T>, device) =>
    withHub(async (hub) =>
      crawl(await openDevice(device), new Room(hub, await Client.host(hub)), findings),
    )
  const [looks] = await Promise.all([
    explore(crawlSharedPhone, PHONE),
    explore(crawlTv, SMALL_TV),
    explore(crawlDesk, SMALL_TV),
  ])

  expect.soft(findings.faults).toEqual([])
  expect.soft(othersDice(looks)).toEqual([])
  expect(looks).not.toEqual([])
  test.info().annotations.push({ type: 'controls', description: String(findings.tapped.size) })
  // A crawler that lost its way would find no fault either.
  const tapped = [...findings.tapped].join('\n')
  for (const name of [
    'Bid #',
    'Claim #',
    'Shark',
    'Draw the tables',
    'Add a round',
    'Skip',
    'Wait',
    'scrim',
  ])
    expect(tapped).toContain(`> ${name}`)
  expect(findings.tapped.size).toBeGreaterThan(120)
})

test('so it is in Pocket', async ({ site, openPocket }) => {
  test.setTimeout(30 * 60_000)
  const findings = new Findings()
  const pocket = await openPocket()
  const { looks, hooks, hand } = watchLooks(pocket, async (holder) => {
    const { players, game } = await pocket.savedHub()
    return game.private[players.find(({ name }) => name === holder).id].hand
  })
  const crawler = new Crawler(pocket.page, findings, { ...hooks, hubless: true })
  await crawler.open(new URL('/pocket/', site.joinUrl).href, NAMES)
  await pocket.page.route(/\?staged$/, (route) => route.continue())

  async function deal(start?: object, moves?: object[]) {
    const game = await dealInPocket(NAMES.slice(0, 3), start, moves)
    await pocket.openOn(site, { place: 'table', game })
    if (start) await hand(game.hub.player(game.game().active).name)
  }

  const bid = [{ type: 'roll' }, { type: 'bid', count: 1, face: 2 }, { type: 'roll' }]
  for (const stage of [
    () => pocket.openOn(site, { place: 'bash', 'hand.bash': [3, 5] }),
    () => pocket.openOn(site, { place: 'liars-dice', 'hand.liars-dice': [3, 5] }),
    () => deal(),
    () => deal({ game: 'liars-dice' }, bid),
    () => deal({ game: 'bash' }, CLAIM.slice(0, 2)),
    () => deal({ game: 'bash' }, CLAIM),
  ])
    await crawler.crawl(stage, undefined, 4)

  expect.soft(findings.faults).toEqual([])
  expect.soft(othersDice(looks)).toEqual([])
  expect(looks).not.toEqual([])
  const tapped = [...findings.tapped].join('\n')
  for (const name of ['Clear', 'Show everyone', 'Remove NAME', 'Start', 'Bid #', 'Claim #'])
    expect(tapped).toContain(`> ${name}`)
})
