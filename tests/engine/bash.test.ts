import { describe, expect, test } from 'vitest'
import { chanceOf, diceOf, SCORES, scoresAbove } from '#shared/games/bash/scores'
import { challenge, roll, sit } from '../support/rounds'

const clear = { type: 'clear' }
const giveUp = { type: 'give-up' }
const announce = (score) => ({ type: 'announce', score })
const pass = (score) => ({ type: 'pass', score })

function three(rules: any = {}) {
  const lives = rules.lives ?? 1
  return sit('bash', { ann: lives, bob: lives, cy: lives }, rules)
}

function says(table, player, thrown, score) {
  return table
    .play(player, clear)
    .play(player, roll, ...diceOf(thrown))
    .play(player, announce(score))
}

describe('classic', () => {
  test('scores run from 31 through the Bashes to 21, and cover every throw', () => {
    expect(SCORES.join(' ')).toBe('31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21')
    expect(chanceOf(SCORES)).toBe(1)
    expect(chanceOf(scoresAbove(65, false))).toBe(8 / 36)
  })

  test('a turn is Clear, shake, announce, and the higher die comes first', () => {
    const table = three()
    expect(table.refusal('ann', roll)).toBe('clear-first')
    expect(table.play('ann', clear).refusal('ann', announce(31))).toBe('roll-first')
    expect(table.hand('ann')).toBeNull()
    expect(table.play('ann', roll, 3, 4).hand('ann')).toEqual([4, 3])
    expect(table.refusal('ann', roll)).toBe('already-rolled')
    expect(table.refusal('ann', clear)).toBe('already-cleared')
  })

  test('a later score must be strictly higher, and a real one', () => {
    const table = says(three(), 'ann', 65, 65).play('bob', clear).play('bob', roll, 1, 3)
    const answers = [64, 65, 56, 11, 21].map((score) => table.refusal('bob', announce(score)))
    expect(answers).toEqual(['score-low', 'score-low', 'score-low', null, null])
  })

  test('believing cannot be taken back, and the believed throw is gone', () => {
    const table = says(three(), 'ann', 43, 65)
    expect(table.hand('ann')).toEqual([4, 3])
    expect(table.play('bob', clear).refusal('bob', challenge)).toBe('already-cleared')
    expect(JSON.stringify(table.state)).not.toContain('[4,3]')
  })

  test('only a challenge can follow 21, and the opener has nothing to challenge', () => {
    expect(three().refusal('ann', challenge)).toBe('nothing-to-challenge')
    const table = says(three(), 'ann', 31, 21)
    expect(
      [clear, giveUp, pass(21), challenge].map((action) => table.refusal('bob', action)),
    ).toEqual(['top-score', 'not-in-rules', 'not-in-rules', null])
  })

  test('a caught liar is out, the score resets, and the challenger opens', () => {
    const table = says(three(), 'ann', 65, 11).play('bob', challenge)
    expect(table.view.reveal).toMatchObject({ hands: { ann: [6, 5] }, losers: ['ann'] })
    table.next()
    expect(table.stakes).toEqual({ ann: 0, bob: 1, cy: 1 })
    expect(table.active).toBe('bob')
    expect(table.view.claim).toBeNull()
  })

  test.each([52, 21])(
    'a claim of 52 on a throw of %i holds, and the player after the challenger opens',
    (thrown) => {
      const table = says(three(), 'ann', thrown, 52).play('bob', challenge).next()
      expect(table.stakes).toEqual({ ann: 1, bob: 0, cy: 1 })
      expect(table.active).toBe('cy')
    },
  )
})

describe('house rules', () => {
  test('lives: a wrong challenger who survives still does not open', () => {
    const table = says(three({ lives: 3 }), 'ann', 52, 52)
      .play('bob', challenge)
      .next()
    expect(table.stakes.bob).toBe(2)
    expect(table.active).toBe('cy')
  })

  test('ties: an equal score may be announced, but 21 cannot be followed', () => {
    const table = says(says(three({ ties: true }), 'ann', 52, 52), 'bob', 31, 52)
    expect(says(table, 'cy', 31, 21).refusal('ann', clear)).toBe('top-score')
  })

  test('exact truth: announcing less than the throw is a bluff', () => {
    const table = says(three({ truth: 'exact' }), 'ann', 66, 52).play('bob', challenge)
    expect(table.view.reveal.losers).toEqual(['ann'])
  })

  test('pass: the passer raises on unseen dice and answers for them', () => {
    const table = says(three({ pass: true, ties: true }), 'ann', 52, 52)
    expect(table.refusal('bob', pass(52))).toBe('score-low')
    expect(table.play('bob', pass(53)).hand('bob')).toBeNull()
    expect(table.play('cy', challenge).view.reveal).toMatchObject({
      hands: { bob: [5, 2] },
      losers: ['bob'],
    })
  })

  describe('double 21', () => {
    const facing = (thrown, lives = 3) => says(three({ lives, double21: true }), 'ann', thrown, 21)

    test('giving up costs one life, shows nothing, and the next player opens', () => {
      const table = facing(43).play('bob', giveUp)
      expect(JSON.stringify(table.state)).not.toContain('[4,3]')
      expect(table.next().stakes.bob).toBe(2)
      expect(table.active).toBe('cy')
    })

    test('a last life cannot be given up', () => {
      expect(facing(43, 1).refusal('bob', giveUp)).toBe('not-in-rules')
    })

    test('a wrong challenge costs two, and a caught liar one', () => {
      expect(facing(21).play('bob', challenge).next().stakes).toEqual({ ann: 3, bob: 1, cy: 3 })
      expect(facing(21, 1).play('bob', challenge).next().stakes.bob).toBe(0)
      expect(facing(66).play('bob', challenge).next().stakes).toEqual({ ann: 2, bob: 3, cy: 3 })
    })
  })
})
