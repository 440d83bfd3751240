import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { SPECS } from '#shared/games/index'
import { flatten } from '../support/locales'
import { expectAccessible } from './support/axe'
import { PHONE, test, TV } from './support/fixtures'
import { expectSoundLayout, PHONE_LAYOUT, tvLayout } from './support/layout'
import { sampleParty } from '../support/views/party'
import { sampleDesk, sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'
import { stageViews, type Stage } from './support/stage'

const players = samplePlayers(20).map((player, i) => ({
  ...player,
  online: i !== 2,
  host: i === 0,
}))
const dudo = {
  game: 'liars-dice',
  rules: { ...SPECS['liars-dice'].presets.dudo, direction: 'anticlockwise' },
} as const
const mia = {
  game: 'bash',
  rules: { ...SPECS.bash.presets.mia, lives: 6, ties: true, truth: 'exact' },
} as const

const ANSWERS = {
  arrivals: {
    arrivals: players.map(({ id, name }, i) => ({
      ...{ player: id, name, at: i * 10_000 },
      ...{ phone: `d${Math.floor(i / 5)}`, address: `192.168.178.12${i % 5}` },
    })),
  },
}

/** A room with the most and the longest of everything. */
function fullRoom(changes: object) {
  const room = sampleRoom(players, { lineup: dudo, ...changes })
  const wifi = { name: 'W'.repeat(32), password: 'x'.repeat(63) }
  const addresses = [1, 2, 3, 4, 5].map((n) => ({
    address: `192.168.10${n}.200`,
    adapter: 'VirtualBox Host-Only Network',
  }))
  const desk = sampleDesk({
    savedRules: Array.from({ length: 12 }, (_, i) => ({
      ...dudo,
      name: `${i} ${'Wednesday '.repeat(3)}`,
    })),
    notices: [
      { kind: 'not-saving' },
      { kind: 'set-aside', file: 'night.jsonl.damaged-1766000000000', restored: true },
    ],
    removed: samplePlayers(40).slice(20),
    screens: players.map((_, i) => ({ number: 100 + i, address: '192.168.178.120' })),
  })
  return {
    ...room,
    desk: { ...desk, preferences: { ...desk.preferences, wifi } },
    join: { ...room.join, addresses, wifi },
  }
}

function wordsIn(language: string, ...folders: string[]) {
  const read = (folder) =>
    JSON.parse(readFileSync(`src/${folder}/locales/${language}.json`, 'utf8'))
  // With no name, a locator would take any button.
  return new Proxy(flatten(Object.assign({}, ...folders.map(read))), {
    get: (words, key: string) => words[key] ?? assert.fail(`There are no words for ${key}`),
  })
}

/** Visits every page of an open host menu, and checks each. */
async function tour(page: Page, stage: Stage, { words, own, layout }) {
  const check = (name: string) =>
    test.step(name, async () => {
      await expectSoundLayout(page, layout)
      await expectAccessible(page)
    })
  const press = (name: string) =>
    page.getByRole('button', { name, exact: true }).last().dispatchEvent('click')
  const tab = (id: string) =>
    page.getByRole('tab', { name: words[`host.tab.${id}`], exact: true }).dispatchEvent('click')
  async function visit(key: string, folder = 'host') {
    await press(words[`${folder}.${key}`])
    await check(key)
    await page.keyboard.press('Escape')
  }

  await tab('game')
  await check('game')
  if (own.yours) await press(words['game.house-rules'])
  await visit('saved.save', 'set-up')
  await visit('rules.switches', 'set-up')
  stage.show(fullRoom({ ...own, lineup: mia }))
  await visit('rules.switches', 'set-up')

  await tab('players')
  await check('players')
  await visit('bot')
  await visit('undo.name')
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: players[5].name })
    .dispatchEvent('click')
  await check('player')
  await visit('remove.name')

  await tab('room')
  await check('room')
  await visit('change-code.name')
  await visit('allow.name')
  await press(words['host.remove-many.name'])
  await press(words['host.remove-many.phone.name'])
  await check('sweep')
  await press(words['host.remove-many.time.name'])
  await press(words['kit.previous'])
  await page.locator('.pairs .tile').last().dispatchEvent('click')
  await check('sweep question')
  await page.keyboard.press('Escape')

  for (const id of ['settings', 'join']) {
    await tab(id)
    await check(id)
  }
  for (const step of ['address', 'wifi', 'help']) await visit(`${step}.name`)

  stage.show(sampleGame('liars-dice', players, { public: { round: 12 } }))
  await tab('game')
  await check('playing')
  stage.show(fullRoom({ ...own, event: sampleParty(players) }))
  // The TV puts its menu away when a party starts.
  if (!own.yours) {
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    await page.keyboard.press('Escape')
  }
  await page.getByText(words['host.party.crown.name']).dispatchEvent('click')
  await page.getByRole('alertdialog').waitFor()
  await check('finishing a party')
  await page.keyboard.press('Escape')
  await check('party')

  const requests = [41, 72].map((request) => ({ player: 'p6', request, own: false }))
  stage.show(fullRoom({ ...own, requests }))
  await page.getByRole('button', { name: words['host.reclaim.allow'], exact: true }).waitFor()
  await check('asked for a seat')
}

test('every host page fits the TV in German, and passes axe', async ({ site, openDevice }) => {
  const tv = await openDevice({ ...TV, locale: 'de', reducedMotion: 'reduce' })
  const stage = await stageViews(tv, {}, ANSWERS)
  stage.show(fullRoom({}))
  await tv.goto(site.tvUrl)
  await tv.getByText('KMPT').first().waitFor()
  await tv.keyboard.press('Escape')
  await tour(tv, stage, {
    words: wordsIn('de', 'ui', 'ui/host', 'ui/host/game'),
    own: {},
    layout: tvLayout(tv),
  })
})

test('every host page fits a small phone in French, and passes axe', async ({
  site,
  openDevice,
}) => {
  const viewport = { width: 320, height: 568 }
  const phone = await openDevice({ ...PHONE, viewport, locale: 'fr', reducedMotion: 'reduce' })
  const own = { yours: ['p1'] }
  const stage = await stageViews(phone, { players: own.yours }, ANSWERS)
  stage.show(fullRoom(own))
  await phone.goto(site.joinUrl)
  const words = wordsIn('fr', 'ui', 'ui/host', 'ui/host/game', 'phone')
  const notices = phone.getByRole('button', { name: words['host.notice.dismiss'] })
  await notices.nth(2).waitFor()
  await notices.nth(1).tap()
  await notices.first().tap()
  await phone.getByRole('button', { name: words['sheet.menu'], exact: true }).tap()
  await phone.getByRole('button', { name: words['sheet.host'] }).last().tap()
  await tour(phone, stage, { words, own, layout: { ...PHONE_LAYOUT, mayScroll: true } })
})
