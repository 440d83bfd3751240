import { expect, test } from 'vitest'
import { REACTION_LIMIT } from '#shared/reactions'
import { all, find, findText, press, stagePhone, text } from '../support/dom'
import { beforeGame, sampleRecord } from '../support/views/party'
import { bash, dice, hosting, known, room, seated } from '../support/views/phone'

const bids = [['p2', 3, 4]]
const sent = (stage, type) => stage.commands.filter((command) => command.type === type)

test('the host’s phone starts a party with one tap', async () => {
  const stage = await stagePhone([room(hosting, seated())])
  await press('30 min')
  expect(sent(stage, 'party')).toMatchObject([{ minutes: 30 }])
})

test('a player who is off turn seals a prediction, and can change it', async () => {
  const stage = await stagePhone([room(), dice({ bids, active: 'p3', turn: 7 })])
  await press('Bluff')
  await stage.show(dice({ bids, active: 'p3', turn: 7, votes: { p1: 'bluff' } }))
  expect(await find('button', 'Bluff')).toHaveAttribute('aria-pressed', 'true')
  await press('True')
  expect(sent(stage, 'predict')).toMatchObject([
    { player: 'p1', turn: 7, says: 'bluff' },
    { player: 'p1', turn: 7, says: 'true' },
  ])
})

test('nobody is offered a prediction that would be refused', async () => {
  const stage = await stagePhone([room(), bash({ score: 54, active: 'p2' })])
  await find('button', 'Bluff')
  for (const game of [dice({ active: 'p2' }), dice({ bids: [['p1', 3, 4]], active: 'p2' })]) {
    await stage.show(game)
    await find('button', 'Popcorn')
    expect(all('button', 'Bluff')).toEqual([])
  }
})

test('reactions rest once they are spent, and go when the host turns them off', async () => {
  const stage = await stagePhone([room(), dice({ bids, active: 'p3' })])
  for (let tap = 0; tap < REACTION_LIMIT.burst + 2; tap++) await press('Spicy')
  expect(sent(stage, 'react')).toHaveLength(REACTION_LIMIT.burst)
  await stage.show(room({ reactions: false }))
  expect(all('button', 'Spicy')).toEqual([])
})

test('between games a guest sees their place and the twist, and can come back from away', async () => {
  const event = beforeGame(seated())
  const stage = await stagePhone([room({ event }, seated())])
  await find('heading', 'Place 1 of 4')
  expect(text('[data-gained]')).toMatch(/^104 points \(\+12\).*2 from predictions$/)
  expect(text('[data-twist]')).toContain('Liar’s Dice · 1 die')

  await stage.show(room({ event }, seated(), { standIn: true }))
  await press('I’m back')
  expect(sent(stage, 'check-in')).toMatchObject([{ player: 'p1' }])
})

test('only a phone from an earlier night offers to forget its guest, and it asks first', async () => {
  const linked = (forgettable) => room({ known: [known({ forgettable })] }, seated())
  const stage = await stagePhone([linked(false)], { record: { record: sampleRecord } })
  await press(/^Season: 2 of 14/)
  await findText('To be forgotten, ask the host')
  expect(all('button', 'Forget me')).toEqual([])

  await stage.show(linked(true))
  await press('Forget me')
  expect(sent(stage, 'forget-me')).toEqual([])
  await press(/for good$/)
  await findText('The league has forgotten you')
  expect(sent(stage, 'forget-me')).toMatchObject([{ player: 'p1' }])
})
