import { describe, expect, it } from 'vitest'
import { openStrategyFiles } from '#main/bots/index'
import { chancesAfter } from '#main/bots/strategy-files'
import { liarsDice } from '#shared/games/liars-dice/spec'
import { bashBounds, solveBash } from '../../tools/solver/bash'
import { solve } from '../../tools/solver/cfr'
import { liarsDiceTree } from '../../tools/solver/liars-dice'
import { boundsOf } from '../../tools/solver/tree'

const { classic } = liarsDice.presets
const BASH_VALUE = 0.295878

/** The true value lies between the bounds, so they pin it down. */
function expectValue({ low, high }, known: number) {
  expect(high - low).toBeGreaterThanOrEqual(0)
  expect(high - low).toBeLessThanOrEqual(0.001)
  expect(Math.abs(low - known)).toBeLessThan(1e-4)
  expect(Math.abs(high - known)).toBeLessThan(1e-4)
}

describe('the solver', () => {
  it.each([
    ['wild', -7 / 327],
    ['plain', -1 / 9],
  ])('finds the value of one die each with %s ones', (ones, known) => {
    const tree = liarsDiceTree(1, 1, { ...classic, ones })
    expectValue(boundsOf(tree, solve(tree, 1e-4)), known)
  })

  it('finds the value of Bash', () => {
    expectValue(bashBounds(solveBash(2e-5)), BASH_VALUE)
  })
})

describe('the exact best response', () => {
  const files = openStrategyFiles('resources')

  it.each([
    [1, 1, -7 / 327],
    [2, 1, 7 / 27],
    [1, 2, -5 / 54],
  ])('gains nothing on the shipped table for %i v %i', (opener, other, known) => {
    const table = files.solved(`liars-dice-${opener}v${other}`)
    const tree = liarsDiceTree(opener, other, classic)
    expectValue(
      boundsOf(tree, (choice) => chancesAfter(table, choice.path)),
      known,
    )
  })

  it('gains nothing on the shipped table for Bash', () => {
    expectValue(bashBounds(files.solved('bash')), BASH_VALUE)
  })

  it('punishes a table that always challenges', () => {
    const { low, high } = boundsOf(liarsDiceTree(1, 1, classic), () => null)
    expect(high).toBeCloseTo(1)
    expect(low).toBeLessThan(-0.2)
  })
})
