import { expect, test } from 'vitest'
import { GAME_IDS, specOf } from '#shared/games/index'
import { LEVELS } from '#shared/levels'
import { playForChips } from './chips'

const TWISTS = GAME_IDS.flatMap((game) =>
  specOf(game).scored.twists.map((twist) => ({ game, twist })),
)

test.each(TWISTS)(
  'every level makes only legal moves in scored $game with $twist',
  async (bill) => {
    const chips = await playForChips({ ...bill, levels: LEVELS, hands: 25 })
    expect(chips.some((own) => own !== 0)).toBe(true)
  },
)

test.each(GAME_IDS)('in %s a regular takes chips from rookies', async (game) => {
  const [chips] = await playForChips({ game, levels: ['regular', 'rookie', 'rookie'], hands: 1500 })
  expect(chips).toBeGreaterThan(40)
})

test.each(GAME_IDS)('in %s a shark wins more for knowing that it plays for chips', async (game) => {
  const match = { game, levels: ['shark', 'regular', 'regular'], hands: 700 }
  const [[knowing], [blind]] = [
    await playForChips(match),
    await playForChips({ ...match, blind: 0 }),
  ]
  expect(knowing).toBeGreaterThan(Math.max(20, blind + 10))
})
