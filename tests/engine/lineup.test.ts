import { expect, test } from 'vitest'
import { suggestedStake } from '#shared/games/duration'
import { presetOf } from '#shared/games/lineup'
import { resolveLineup } from '#shared/games/lineup-request'

const lineup = (game, preset?, rules?): any => resolveLineup({ game, preset, rules })

test('switches are laid over the preset, and may be spelled on and off', () => {
  expect(lineup('bash', 'mia', { lives: 2, pass: 'off', ties: true }).rules).toEqual({
    lives: 2,
    ties: true,
    truth: 'at-least',
    pass: false,
    double21: true,
    direction: 'clockwise',
  })
})

test.each([
  ['mia', {}, 'classic, quick, dudo, no-wilds'],
  ['constructor', {}, 'The presets are'],
  ['classic', { lives: 2 }, 'dice, ones, palifico'],
  ['classic', { dice: 6 }, '1, 2, 3, 4, 5'],
])('preset %s with %o is refused with the choices', (preset, rules, hint) => {
  expect(lineup('liars-dice', preset, rules).detail).toContain(hint)
})

test('rules are named for their preset whichever way play runs', () => {
  expect(presetOf(lineup('liars-dice', 'classic', { dice: 3, direction: 'anticlockwise' }))).toBe(
    'quick',
  )
  expect(presetOf(lineup('liars-dice', 'dudo', { dice: 3 }))).toBeNull()
})

test('a big group is offered fewer dice, and a small one is left alone', () => {
  const classic = lineup('liars-dice')
  expect(suggestedStake(classic, 5)).toBeNull()
  expect(suggestedStake(classic, 8)).toBe(3)
  expect(suggestedStake(classic, 12)).toBe(2)
  expect(suggestedStake(classic, 20)).toBe(1)
})
