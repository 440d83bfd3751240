import { expect, test } from 'vitest'
import { gameOf } from '#main/engine/games/index'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import { expectToReadBack, guests, startNight } from '../support/night'
import { bid, challenge, dealt, roll } from '../support/rounds'

/** Plays a game to its end, and returns each round's comment on the round before. */
function commentsOf(night, lineup) {
  const comments = []
  night.host('start', lineup)
  while (night.game().phase !== 'over') {
    expect(night.playUntil('reveal').comment, 'during a reveal').toBeNull()
    night.host('skip')
    comments.push(night.game().comment)
  }
  return comments
}

/** The opener bids on every die being a six, and is caught. */
function catchOpener(night) {
  const { active, public: view } = night.game()
  for (const player of Object.values(night.ids)) night.act(player, roll)
  night.act(active, bid(diceInPlay(view.seats), 6))
  night.act(night.game().active, challenge)
  return active
}

test.each([
  { game: 'liars-dice', preset: 'classic' },
  { game: 'bash', preset: 'mia' },
])('a long game of $game repeats no line, and never comments twice running', (lineup) => {
  const rounds = commentsOf(startNight(guests(12)), lineup)
  const lines = rounds.filter(Boolean).map(({ occasion, line }) => `${occasion} ${line}`)
  expect(lines.length).toBeGreaterThan(8)
  expect(new Set(lines).size).toBe(lines.length)
  expect(rounds.filter((comment, nth) => comment && rounds[nth + 1])).toEqual([])
})

test('a third bluff in a row is remarked on, and the remark is saved', () => {
  const night = startNight(guests(4))
  night.host('start', { game: 'liars-dice' })
  let bluffer
  for (let round = 1; round <= 3; round++) {
    bluffer = catchOpener(night)
    night.host('skip')
  }
  expect(night.game().comment).toMatchObject({ occasion: 'third-bluff', player: bluffer })
  expectToReadBack('logs', night.night.logs.get(1))
})

test('no line names a player who has left', () => {
  const night = startNight(guests(4))
  night.host('start', { game: 'liars-dice' })
  expect(night.guest(catchOpener(night), 'leave')).toBeNull()
  night.host('skip')
  expect(night.game()).toMatchObject({ phase: 'play', comment: null })
})

test.each([
  { occasion: 'none', hands: { ann: '22', bob: '33' }, count: 2 },
  { occasion: 'empty-handed', hands: { ann: '22', bob: '44' }, count: 2 },
  { occasion: 'wilds', hands: { ann: '11', bob: '14' }, count: 4 },
  { occasion: 'far-off', hands: { ann: '422', bob: '333' }, count: 6 },
  { occasion: 'on-the-nose', hands: { ann: '4422', bob: '3333', cy: '5555' }, count: 2 },
  { occasion: 'one-short', hands: { ann: '4422', bob: '3333', cy: '5555' }, count: 3 },
])('$count fours against $hands is $occasion, and nothing else', ({ occasion, hands, count }) => {
  const { view } = dealt(hands).play('ann', bid(count, 4)).play('bob', challenge)
  const arose = Object.entries(gameOf('liars-dice').highlights(view, [])).filter(([, who]) => who)
  expect(Object.fromEntries(arose)).toEqual({ [occasion]: 'ann' })
})
