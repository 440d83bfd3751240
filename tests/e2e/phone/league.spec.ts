import { Client } from '../../support/client'
import { Guest } from '../support/guest'
import { expect, test } from './staged'
import { playShortGame, QUICK } from './table'
import { dice, known, noGame, room, seated } from './views'

test('a phone whose page was open at New night is recognised when it returns', async ({
  hub,
  host,
  seat,
  openPhone,
}) => {
  const ann = await new Guest(await openPhone(QUICK)).join('Ann')
  const stoodIn = await Client.resume(hub, await ann.token())
  await playShortGame(host, stoodIn, await seat('Ben'))
  await ann.button('Play here instead').tap()
  await ann.heading(/wins?!/).waitFor()
  await host.must({ type: 'new-night' })
  await ann.button('OK').tap()
  await expect(ann.page.getByRole('textbox')).toHaveValue('Ann')

  await ann.page.goto('about:blank')
  await host.must({ type: 'new-night' })
  await ann.page.goto(hub.joinUrl)
  await expect(ann.page.getByRole('textbox')).toHaveValue('Ann')
  await ann.button('Take a seat').tap()
  await ann.heading('You’re in, Ann!').waitFor()
  await expect(ann.notices).not.toContainText('Are you')
  await ann.button('Menu').tap()
  await expect(ann.page.getByText(/^In the league as the Ann who played on/)).toBeVisible()
})

test('a known name on a new phone is asked, and “Not you?” undoes a yes', async ({
  host,
  seat,
  openPhone,
}) => {
  await playShortGame(host, await seat('Sam'), await seat('Ben'))
  await host.must({ type: 'new-night' })
  const sam = await new Guest(await openPhone(QUICK)).join('Sam')
  await expect(sam.notices).toContainText(/Are you the Sam who played on \d+ \w+\?/)

  await sam.button('Yes').tap()
  await expect(sam.notices).not.toContainText('Are you')
  await sam.button('Menu').tap()
  await sam.button('Not you?').tap()
  await sam.button(/keep your results apart/).tap()
  await expect(sam.page.getByText('In the league as')).toBeHidden()
})

test('a shared phone asks each player in turn, and never during their game', async ({
  stagePhone,
}) => {
  const { guest, stage } = await stagePhone()
  const sam = known({ sure: false })
  const maya = known({ sure: false, player: 'p2', person: 'maya', name: 'Maya' })
  const asking = (...people) => room({ yours: ['p1', 'p2'], known: people }, seated())
  const answer = () => stage.commands.at(-1)

  stage.show(dice(), asking(sam, maya))
  await guest.heading(/^Pass to/).waitFor()
  await expect(guest.notices).not.toContainText('Are you')

  stage.show(noGame)
  await expect(guest.notices).toContainText('Are you the Sam who played on 3 May 2020?')
  await guest.button('No').tap()
  await expect.poll(answer).toEqual({ type: 'identify', player: 'p1', person: 'sam', same: false })

  stage.show(asking(maya))
  await expect(guest.notices).toContainText('Are you the Maya')
  await guest.button('Yes').tap()
  await expect.poll(answer).toEqual({ type: 'identify', player: 'p2', person: 'maya', same: true })
})

test('a guest who is given a fresh player under the same name is not told of a removal', async ({
  stagePhone,
}) => {
  const { guest, stage } = await stagePhone()
  stage.show(room({ known: [known({ sure: false })] }, seated(), { name: 'Sam' }))
  await guest.button('No').tap()

  stage.show(room({ yours: ['fresh'] }, seated(), { id: 'fresh', name: 'Sam' }))
  await expect(guest.notices).not.toContainText('Are you')
  await expect(guest.heading('You’re in, Sam!')).toBeVisible()
})
