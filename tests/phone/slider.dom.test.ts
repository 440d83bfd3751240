import { expect, test } from 'vitest'
import { nextTick } from 'vue'
import { all, find, press, stagePhone, user } from '../support/dom'
import { bash, dice, room } from '../support/views/phone'

const ROOM_TO_SLIDE = 200
const bids = [['p4', 3, 4]]

const part = (name: string, slider = 0) => document.querySelectorAll(`.slider .${name}`)[slider]

/** A thumb on one part of a slider. Each step goes to a share of the knob's journey. */
function thumbOn(target: Element, pointerId = 1) {
  const run = target.closest('.track').querySelector('.run')
  Object.defineProperty(run, 'offsetWidth', { value: ROOM_TO_SLIDE, configurable: true })
  return async (...steps: [type: string, share: number][]) => {
    for (const [type, share] of steps) {
      const at = { pointerId, clientX: 20 + share * ROOM_TO_SLIDE, bubbles: true }
      target.dispatchEvent(new PointerEvent(`pointer${type}`, at))
      await nextTick()
    }
  }
}

const slide = (target: Element) => thumbOn(target)(['down', 0], ['move', 0.5], ['up', 1])

async function facing(game) {
  const stage = await stagePhone([room(), game])
  const moves = () =>
    stage.commands.filter(({ type }) => type === 'act').map((it) => it.action.type)
  return { stage, moves }
}

test('a slide to the end challenges, once', async () => {
  const { moves } = await facing(dice({ bids }))
  await thumbOn(part('grip'))(['down', 0], ['move', 1], ['up', 1], ['up', 1])
  await expect.poll(moves).toEqual(['challenge'])
})

// prettier-ignore
const SLIPS = [
  ['a tap on the knob', 'grip', [['down', 0], ['up', 0]]],
  ['a tap on the far end', 'words', [['down', 1], ['up', 1]]],
  ['a swipe that misses the knob', 'words', [['down', 0.1], ['move', 1], ['up', 1]]],
  ['a short drag', 'grip', [['down', 0], ['move', 0.8], ['up', 0.8]]],
  ['a change of mind', 'grip', [['down', 0], ['move', 1], ['move', 0.4], ['up', 0.4]]],
  ['a drag that the system takes over', 'grip', [['down', 0], ['move', 1], ['cancel', 1], ['up', 1]]],
] as const

test('a slip only makes the knob show the way', async () => {
  const { stage, moves } = await facing(dice({ bids }))
  for (const [turn, [slip, where, steps]] of SLIPS.entries()) {
    await stage.show(dice({ bids, turn: turn + 10 }))
    expect(part('knob'), slip).not.toHaveClass('hint')
    await thumbOn(part(where))(...steps)
    expect(part('knob'), slip).toHaveClass('hint')
    expect(moves(), slip).toEqual([])
  }
})

test('a second finger cannot finish the slide of the first', async () => {
  const { moves } = await facing(dice({ bids }))
  await thumbOn(part('grip'), 1)(['down', 0])
  await thumbOn(part('grip'), 2)(['down', 0], ['move', 1], ['up', 1])
  expect(moves()).toEqual([])
})

test('a call that is half made is forgotten when the bid changes', async () => {
  const calza = { rules: { exact: 'calza' }, active: 'p3' }
  const { stage, moves } = await facing(dice({ bids, ...calza }))
  await thumbOn(part('grip'))(['down', 0], ['move', 1])
  await stage.show(dice({ bids: [['p2', 9, 4]], ...calza }))
  await thumbOn(part('grip'))(['up', 1])

  await press('Calza!')
  await find('button', /exactly 9 fours/)
  await stage.show(dice({ bids: [['p2', 10, 4]], ...calza }))
  expect(all('button', /exactly/)).toEqual([])
  expect(moves()).toEqual([])
})

test('exact calls and giving up slide too', async () => {
  const { stage, moves } = await facing(dice({ bids, rules: { exact: 'spot-on' } }))
  await slide(part('grip', 1))
  await expect.poll(moves).toEqual(['exact'])
  await stage.show(bash({ score: 21, rules: { double21: true }, lives: 2 }))
  await slide(part('grip', 1))
  await expect.poll(moves).toEqual(['exact', 'give-up'])
})

test('a screen reader’s click asks first, and the way back returns the focus', async () => {
  const { moves } = await facing(dice({ bids }))
  ;(await find('button', 'Liar!')).click()
  expect(await find('button', /Tap to challenge 3 fours/)).toHaveFocus()
  await user.keyboard('{Escape}')
  expect(await find('button', 'Liar!')).toHaveFocus()
  expect(moves()).toEqual([])

  await user.keyboard('{Enter}')
  const confirm = await find('button', /Tap to challenge/)
  confirm.click()
  confirm.click()
  await expect.poll(moves).toEqual(['challenge'])
})
