import { expect, test } from './staged'
import { crowned, dice, noGame, room, seated, tournament } from './views'

test('a tournament tells a guest where to go and what they can do', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  const { page } = guest
  const as = (entry, table, changes?) => room(tournament(changes), seated(8), { entry, table })
  const sends = async (button: string, command: object) => {
    await guest.button(button).tap()
    await expect.poll(() => stage.commands.at(-1)).toMatchObject({ player: 'p1', ...command })
  }

  stage.show(as('called', 7))
  await expect(page.getByRole('main')).toContainText(/The Crown and Anchor.*Go to\s*Table 7/)
  await sends('I’m at the table', { type: 'check-in' })

  stage.show(as('called', 1), dice({ standIns: ['p1'] }))
  await sends('I’m back', { type: 'check-in' })

  stage.show(as('out', null), noGame)
  await sends('Play a friendly game', { type: 'friendly', on: true })
  stage.show(as('queued', null))
  await sends('Start now', { type: 'start-friendly' })

  const seats = ['p2', 'p3'].map((player) => ({ player, dice: 5 }))
  const final = dice({ active: 'p3', bids: [['p2', 2, 2]], hand: null, view: { seats } })
  stage.show(as('out', 1, { final: true }), final)
  await sends('True', { type: 'vote', says: 'true' })
  await expect(guest.button('Play a friendly game')).toBeHidden()

  stage.show(crowned('p2', 13), noGame)
  await expect(page.getByText(/, your place tonight: 13$/)).toBeVisible()

  stage.show({ ...crowned('p1', 1), announcement: 'Last orders' })
  await expect(guest.heading('You are the champion!')).toBeVisible()
  await expect(page.getByText('Last orders')).toBeVisible()
})

test('a guest with no seat to come is told why', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  const reasons = {
    'runner-up': 'you may yet be drawn for the final',
    late: 'The tables were drawn before you came',
    absent: 'You did not check in',
    withdrawn: 'Only the host can put you back in',
    beaten: 'Out of the running',
  }
  for (const [outBecause, told] of Object.entries(reasons)) {
    stage.show(room(tournament({ stage: 'break' }), seated(8), { entry: 'out', outBecause }))
    await expect(guest.page.getByRole('main')).toContainText(told)
  }
})

test('a held final says that it waits, and at which table', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  const held = tournament({ final: true, held: true, until: null })
  stage.show(room(held, seated(8), { entry: 'called', table: 3 }))
  await expect(guest.page.getByRole('main')).toContainText(/Table 3.*final is waiting/s)
})

test('a guest who has no place is given none', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  stage.show(crowned('p2', null))
  await guest.heading(/is the champion/).waitFor()
  await expect(guest.page.getByRole('main')).not.toContainText('your place')
})

test('a returning guest finds their name filled in', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone({}, { knownAs: 'Ada' })
  await expect(guest.page.getByRole('textbox')).toHaveValue('Ada')
  await guest.button('Take a seat').tap()
  await expect.poll(() => stage.commands.at(-1)).toEqual({ type: 'join', name: 'Ada' })
})
