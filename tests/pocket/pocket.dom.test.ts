import { expect, onTestFinished, test, vi } from 'vitest'
import { SAVED_GAME, SET_ASIDE } from '../../src/pocket/saved-game'
import { all, fill, find, findText, openPage, press, texts } from '../support/dom'
import { dealInPocket } from '../support/pocket'

const OPENING = [{ type: 'roll' }, { type: 'bid', count: 1, face: 2 }]

const open = () => openPage('pocket', { socketUrl: '' }, 'http://lan.test/pocket/')
const seated = () => all('button', /^Remove /).map((it) => it.getAttribute('aria-label').slice(7))

async function add(name: string) {
  await fill(await find('textbox'), name)
  await press('Add')
}

async function openOn(pocket) {
  localStorage.setItem(SAVED_GAME, (await pocket).saved())
  localStorage.setItem('rattlecup.pocket.place', '"table"')
  await open()
}

test('names are refused in words, put in order, and offered again once they have left', async () => {
  await open()
  await press('Pass the phone')
  await press('Add')
  await findText('Type a name.')
  for (const name of ['Ana', 'Bo', '<b>Cy</b>', 'ana']) await add(name)
  await findText('Someone here has that name')
  await press('Move <b>Cy</b> up')
  await press('Remove Ana')
  expect(seated()).toEqual(['<b>Cy</b>', 'Bo'])

  await open()
  await press(/Ana/)
  await expect.poll(seated).toEqual(['<b>Cy</b>', 'Bo', 'Ana'])
  await press('Remove Bo')
  await press('Menu')
  await press('Forget earlier names')
  await press(/^Forget earlier names/)
  await press('Close')
  expect(all('button', /Bo/)).toEqual([])
})

test('playing alone seats a robot with the first player, and friends take its place', async () => {
  await openOn(dealInPocket(['Ana', 'Bo']))
  await press('Home')
  await press('Play alone')
  expect(texts('li')).toEqual([expect.stringContaining('Ana'), expect.stringContaining('Regular')])
  await press('Home')
  await press('Pass the phone')
  expect(seated()).toEqual(['Ana'])
})

test('a practice round needs no name', async () => {
  await open()
  await press('Try a practice round')
  await findText('One quick round!')
})

test('a game that was closed in its reveal reopens on a hand-over, and the reveal waits for Next', async () => {
  const moves = [...OPENING, { type: 'roll' }, { type: 'challenge' }]
  await openOn(dealInPocket(['Ana', 'Bo'], { game: 'liars-dice' }, moves))
  await find('heading', 'Who has the phone?')
  expect(document.querySelector('.reveal')).toBeNull()
  await press(/Ana/)
  await find('button', 'Next')
  expect(JSON.parse(localStorage[SAVED_GAME]).records.room.value.paused).toBe(true)
  await press('Next')
  await find('heading', /^Pass to /)
  await findText('Round 2')
})

test('one player can leave in mid-game, and the game can be ended', async () => {
  await openOn(dealInPocket(['Ana', 'Bo', 'Cy'], { game: 'bash' }))
  for (const deed of ['Leave as Bo', 'End the game']) {
    await press('Menu')
    await press(deed)
    await press(new RegExp(`^${deed}`))
  }
  await find('heading', 'Who’s playing?')
  expect(seated()).toEqual(['Ana', 'Cy'])
})

test('when one of two people leaves, the other is still handed the phone', async () => {
  const pocket = await dealInPocket(['Ana', 'Bo'])
  await pocket.must({ type: 'add-bot', level: 'rookie' })
  await pocket.must({ type: 'start', game: 'liars-dice' })
  await openOn(pocket)
  await press(/Ana/)
  await press('Menu')
  await press('Leave as Ana')
  await press(/^Leave as Ana/)
  await find('button', /Bo/)
  expect(all('button', 'Roll the dice')).toEqual([])
})

test('a page that wakes the next day has cleared its table before the first tap', async () => {
  await openOn(dealInPocket(['Ana', 'Bo']))
  const tomorrow = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 24 * 60 * 60_000)
  document.dispatchEvent(new Event('visibilitychange'))
  tomorrow.mockRestore()
  await find('group', 'Names from before')
  expect(seated()).toEqual([])
})

test('the bare dice’s menu leaves an unfinished game alone, and has their own rules', async () => {
  await openOn(dealInPocket(['Ana', 'Bo'], { game: 'liars-dice' }))
  for (const step of ['Home', 'Bash', 'Menu']) await press(step)
  expect(all('button', 'End the game')).toEqual([])
  await press('How to play')
  expect(await find('button', 'Bash')).toHaveAttribute('aria-pressed', 'true')
  await press('Close')
})

test('with storage full it says that it cannot save, and plays', async () => {
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  onTestFinished(() => full.mockRestore())
  await open()
  await findText('Cannot save')
  await press('OK')
  await findText('Games are not being saved.')
  await press('Pass the phone')
  for (const name of ['Ana', 'Bo']) await add(name)
  await press('Start')
  await find('heading', /^Pass to /)
})

test('a saved game that cannot be read is set aside, and that is said', async () => {
  localStorage.setItem(SAVED_GAME, '{"format":3}')
  await open()
  await findText('The saved game could not be read')
  expect(localStorage[SET_ASIDE]).toBe('{"format":3}')
})

test('a tab that slept while another played does not save over it', async () => {
  await openOn(dealInPocket(['Ana', 'Bo']))
  const newer = (await dealInPocket(['Cy', 'Di'], { game: 'bash' })).saved()
  localStorage.setItem(SAVED_GAME, newer)
  await press('Start')
  await findText('The game is now open in another tab.')
  expect(localStorage[SAVED_GAME]).toBe(newer)
  await press('Play here instead')
  await find('heading', /^Pass to (Cy|Di)/)
})

test('a browser that cannot run the engine is told so', async () => {
  vi.stubGlobal('Intl', Object.create(null, { PluralRules: { value: Intl.PluralRules } }))
  await open()
  await findText('This browser is too old.')
})
