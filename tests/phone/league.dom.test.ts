import { expect, test } from 'vitest'
import { dice, known, noGame, room, seated } from '../support/views/phone'
import { Client } from '../support/client'
import { playShortGame } from '../support/deals'
import { find, findText, leavePage, openPhone, press, stagePhone, text } from '../support/dom'
import { startRoom } from '../support/hub'
import { openAs } from './guest'

const notices = () => text('aside')

test('a phone whose page was open at New night is recognised when it returns', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ann')
  const stoodIn = await Client.resume(hub, JSON.parse(localStorage.getItem('rattlecup.token')))
  await playShortGame(host, stoodIn, await Client.phone(hub, 'Ben'))
  await press('Play here instead')
  await find('heading', /wins?!/)
  await host.must({ type: 'new-night' })
  await press('OK')
  expect(await find('textbox')).toHaveValue('Ann')

  leavePage()
  await host.must({ type: 'new-night' })
  await openPhone(hub)
  await expect.poll(() => find('textbox')).toHaveValue('Ann')
  await press('Take a seat')
  await find('heading', 'You’re in, Ann!')
  expect(notices()).not.toContain('Are you')
  await press('Menu')
  expect(await findText(/^In the league as the Ann who played on/)).toBeVisible()
})

test('a known name on a new phone is asked, and “Not you?” undoes a yes', async () => {
  const { hub, host, phones } = await startRoom(['Sam', 'Ben'])
  await playShortGame(host, ...phones)
  await host.must({ type: 'new-night' })
  await openAs(hub, 'Sam')
  await expect.poll(notices).toMatch(/Are you the Sam who played on \d+ \w+\?/)

  await press('Yes')
  await expect.poll(notices).not.toContain('Are you')
  await press('Menu')
  await press('Not you?')
  await press(/keep your results apart/)
  await expect.poll(() => text('#app')).not.toContain('In the league as')
})

test('a shared phone asks each player in turn, and never during their game', async () => {
  const stage = await stagePhone()
  const sam = known({ sure: false })
  const maya = known({ sure: false, player: 'p2', person: 'maya', name: 'Maya' })
  const asking = (...people) => room({ yours: ['p1', 'p2'], known: people }, seated())
  const answer = () => stage.commands.at(-1)

  await stage.show(dice(), asking(sam, maya))
  await find('heading', /^Pass to/)
  expect(notices()).not.toContain('Are you')

  await stage.show(noGame)
  expect(notices()).toContain('Are you the Sam who played on 3 May 2020?')
  await press('No')
  await expect.poll(answer).toEqual({ type: 'identify', player: 'p1', person: 'sam', same: false })

  await stage.show(asking(maya))
  expect(notices()).toContain('Are you the Maya')
  await press('Yes')
  await expect.poll(answer).toEqual({ type: 'identify', player: 'p2', person: 'maya', same: true })
})

test('a guest who is given a fresh player under the same name is not told of a removal', async () => {
  const stage = await stagePhone([
    room({ known: [known({ sure: false })] }, seated(), { name: 'Sam' }),
  ])
  await press('No')

  await stage.show(room({ yours: ['fresh'] }, seated(), { id: 'fresh', name: 'Sam' }))
  expect(notices()).not.toContain('Are you')
  expect(await find('heading', 'You’re in, Sam!')).toBeVisible()
})
