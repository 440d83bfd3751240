import { expect, test } from 'vitest'
import { find, stagePhone, text } from '../support/dom'
import { finished, room, seated } from '../support/views/phone'

const [ada, winner] = seated()

async function photoOf(...yours: string[]) {
  await stagePhone([room({ yours }, seated(5)), finished()])
  await find('figure')
  return { words: text('figcaption'), mood: document.querySelector('figure .cup').dataset.mood }
}

test('the photo shows a guest their own place and awards, with the cup only for the winner', async () => {
  const { words, mood } = await photoOf(ada.id)
  expect(words).toContain(`${ada.name}Place 2 of 4 · Boldest bluff`)
  expect(mood).not.toBe('champion')
})

test.each([
  ['a shared phone its best player', ['p1', 'p2']],
  ['a guest who came too late the winner', ['p5']],
])('it shows %s', async (_, yours) => {
  const { words, mood } = await photoOf(...yours)
  expect(words).toContain(`${winner.name}Place 1 of 4`)
  expect(mood).toBe('champion')
})
