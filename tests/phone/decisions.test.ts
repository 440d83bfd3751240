import { describe, expect, it } from 'vitest'
import { bestAndWorst } from '../../src/phone/coach/decisions'
import { seatOf } from '../support/autoplay'
import { bash, dice } from '../support/views/phone'

const t = (key, named) => [key, ...Object.values(named)].join(' ')
const move = (game, action) => ({ table: 1, game: game.game, seat: seatOf(game, 'p1'), action })
const judged = (...moves) => bestAndWorst(moves, t)

describe('in Liar’s Dice, with three of 20 dice known to be fours', () => {
  const facing = (count) => dice({ bids: [['p4', count, 4]] })
  const challenge = (count) => move(facing(count), { type: 'challenge' })
  const raise = (count) => move(facing(count - 1), { type: 'bid', count, face: 4 })

  it('doubting a long shot is best, and doubting what the hand proves is worst', () => {
    const { best, worst } = judged(raise(8), challenge(3), challenge(14))
    expect(best).toMatchObject({ move: challenge(14), chance: expect.closeTo(0.998, 3) })
    expect(worst).toMatchObject({ move: challenge(3), chance: 0, other: expect.closeTo(1, 2) })
  })

  it('a raise is weighed against a challenge', () => {
    // Five or more of the other 15 dice, at one in three; and fewer than four of them.
    expect(judged(raise(8)).best).toMatchObject({
      chance: expect.closeTo(0.596, 3),
      other: expect.closeTo(0.209, 3),
    })
  })

  it('a safe opening does not outrank a good challenge', () => {
    const opening = move(dice(), { type: 'bid', count: 1, face: 4 })
    expect(judged(opening, challenge(9)).best.move).toEqual(challenge(9))
  })

  it('a roll, or a challenge with no raise left, is no decision', () => {
    const forced = move(dice({ bids: [['p4', 20, 6]] }), { type: 'challenge' })
    expect(judged(move(dice(), { type: 'roll' }), forced)).toEqual({})
  })

  it('a lone bad decision is not called the best', () => {
    expect(Object.keys(judged(challenge(3)))).toEqual(['worst'])
  })
})

describe('in Bash', () => {
  const answer = (score, type) => move(bash({ score }), { type })
  const claim = (hand, score) =>
    move(bash({ score: 53, hand, view: { step: 'rolled' } }), { type: 'announce', score })

  it('believing a low claim is good, and believing a high one is bad', () => {
    const { best, worst } = judged(answer(66, 'clear'), answer(32, 'clear'))
    expect(best).toMatchObject({ did: 'review.believed 32', chance: 34 / 36, other: 32 / 36 })
    expect(worst).toMatchObject({ chance: 3 / 36, other: 2 / 36 })
  })

  it('a bluff that the roll did not need is worse than one that it did', () => {
    const { best, worst } = judged(claim([6, 1], 65), claim([4, 1], 65))
    expect(best.odds).toBe('review.forcedBluff')
    expect(worst.odds).toBe('review.needlessBluff')
  })

  it('picking up the dice, or challenging 21, is no decision', () => {
    expect(judged(answer(0, 'clear'), answer(21, 'challenge'))).toEqual({})
  })
})
