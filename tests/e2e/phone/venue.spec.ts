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

test('a returning guest finds their name filled in', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone({}, { knownAs: 'Ada' })
  await expect(guest.page.getByRole('textbox')).toHaveValue('Ada')
  await guest.button('Take a seat').tap()
  await expect.poll(() => stage.commands.at(-1)).toEqual({ type: 'join', name: 'Ada' })
})
