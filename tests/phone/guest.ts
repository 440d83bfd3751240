// What a guest does at a phone page that runs without a browser.
import { expect } from 'vitest'
import { all, fill, find, openPhone, press, user, within } from '../support/dom'

export const CUP = 'Peek at your dice'
export const UNROLLED_CUP = 'Roll the dice'

export async function giveName(name: string) {
  await fill(await find('textbox'), name)
  await user.keyboard('{Enter}')
}

export async function join(name: string) {
  await giveName(name)
  await expect.poll(() => all('textbox')).toEqual([])
}

/** Opens a phone, and takes a seat for each of these names. */
export async function openAs(hub, first: string, ...sharing: string[]) {
  await openPhone(hub)
  await join(first)
  for (const name of sharing) {
    await press('Share this phone')
    await join(name)
  }
}

/** The faces that are in the document now. */
export const shownDice = () =>
  [...document.querySelectorAll<HTMLElement>('[data-face]')].map((die) => Number(die.dataset.face))

export async function roll() {
  await press(UNROLLED_CUP)
  await find('button', CUP)
}

/** Lifts the cup, and reads the dice. It comes down again by itself. */
export async function peek() {
  await press(CUP)
  await expect.poll(shownDice).not.toEqual([])
  return shownDice()
}

/** Makes the lowest bid or score on offer. */
export async function raise() {
  await user.click(within(await find('group', /^Pick a/)).getAllByRole('button')[0])
  await press(/^(Bid|Claim) /)
  await expect.poll(() => all('group', /^Pick a/)).toEqual([])
}

/** As a keyboard or screen reader does. */
export async function challenge() {
  await press('Liar!')
  await press(/Tap to challenge/)
  await expect.poll(() => all('button', /Liar!/)).toEqual([])
}
