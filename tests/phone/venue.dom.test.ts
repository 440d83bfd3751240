import { expect, test } from 'vitest'
import { crowned, dice, noGame, room, seated, tournament } from '../support/views/phone'
import { all, find, findText, press, stagePhone, text } from '../support/dom'

test('a tournament tells a guest where to go and what they can do', async () => {
  const stage = await stagePhone()
  const as = (entry, table, changes?) => room(tournament(changes), seated(8), { entry, table })
  const sends = async (button: string, command: object) => {
    await press(button)
    await expect.poll(() => stage.commands.at(-1)).toMatchObject({ player: 'p1', ...command })
  }

  await stage.show(as('called', 7))
  expect(text('main')).toMatch(/The Crown and Anchor.*Go to\s*Table 7/)
  await sends('I’m at the table', { type: 'check-in' })

  await stage.show(as('called', 1), dice({ standIns: ['p1'] }))
  await sends('I’m back', { type: 'check-in' })

  await stage.show(as('out', null), noGame)
  await sends('Play a friendly game', { type: 'friendly', on: true })
  await stage.show(as('queued', null))
  await sends('Start now', { type: 'start-friendly' })

  const seats = ['p2', 'p3'].map((player) => ({ player, dice: 5 }))
  const final = dice({ active: 'p3', bids: [['p2', 2, 2]], hand: null, view: { seats } })
  await stage.show(as('out', 1, { final: true }), final)
  await sends('True', { type: 'vote', says: 'true' })
  expect(all('button', 'Play a friendly game')).toEqual([])

  await stage.show(crowned('p2', 13), noGame)
  expect(await findText(/, your place tonight: 13$/)).toBeVisible()

  await stage.show({ ...crowned('p1', 1), announcement: 'Last orders' })
  expect(await find('heading', 'You are the champion!')).toBeVisible()
  expect(await findText('Last orders')).toBeVisible()
})

test('a guest with no seat to come is told why', async () => {
  const stage = await stagePhone()
  const reasons = {
    'runner-up': 'you may yet be drawn for the final',
    late: 'The tables were drawn before you came',
    absent: 'You did not check in',
    withdrawn: 'Only the host can put you back in',
    beaten: 'Out of the running',
  }
  for (const [outBecause, told] of Object.entries(reasons)) {
    await stage.show(room(tournament({ stage: 'break' }), seated(8), { entry: 'out', outBecause }))
    expect(text('main')).toContain(told)
  }
})

test('a guest can practise while they wait, until they are called to a table', async () => {
  const as = (entry, table) => room(tournament(), seated(8), { entry, table })
  const stage = await stagePhone([as('through', null)])
  await press('Try a practice round')
  await expect.poll(() => all('button', 'Try a practice round')).toEqual([])
  await stage.show(as('called', 7))
  expect(await find('button', 'I’m at the table')).toBeVisible()
  expect(all('button', 'Try a practice round')).toEqual([])
})

test('a held final says that it waits, and at which table', async () => {
  const held = tournament({ final: true, held: true, until: null })
  await stagePhone([room(held, seated(8), { entry: 'called', table: 3 })])
  await expect.poll(() => text('main')).toMatch(/Table 3.*final is waiting/)
})

test('a guest who has no place is given none', async () => {
  await stagePhone([crowned('p2', null)])
  await find('heading', /is the champion/)
  expect(text('main')).not.toContain('your place')
})

test('a returning guest finds their name filled in', async () => {
  const stage = await stagePhone([], { hello: { knownAs: 'Ada' } })
  expect(await find('textbox')).toHaveValue('Ada')
  await press('Take a seat')
  await expect.poll(() => stage.commands.at(-1)).toEqual({ type: 'join', name: 'Ada' })
})
