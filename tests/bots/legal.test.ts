import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createBots } from '#main/bots/index'
import { gameOf } from '#main/engine/games/index'
import { GAME_IDS, specOf } from '#shared/games/index'
import { LEVELS } from '#shared/levels'
import { seeded } from '../support/random'

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id)
  const spec = specOf(id)
  const anyRules = fc.record(
    Object.fromEntries(
      Object.entries(spec.switches).map(([name, values]) => [name, fc.constantFrom(...values)]),
    ),
  )
  const anyTable = fc.array(fc.constantFrom(...LEVELS), { minLength: 2, maxLength: 5 })

  it('is played legally to its end by every level, under any house rules', async () => {
    const bots = createBots({ resources: 'resources', random: seeded(1) })
    await fc.assert(
      fc.asyncProperty(anyRules, anyTable, fc.nat(), async (rules, levels, seed) => {
        const random = seeded(seed)
        const players = levels.map((level, index) => `${level} ${index}`)
        let state = game.setup(players, rules, random)
        for (let now = game.status(state); now.phase === 'play'; now = game.status(state)) {
          const player = now.active
          const hand = game.privateView(state, player)
          const seat = { player, active: player, hand, public: game.publicView(state) }
          const level = levels[players.indexOf(player)]
          const action = await bots.choose({ game: id, level, seat })
          expect(spec.objection(seat, action)).toBeNull()
          state = game.apply(state, player, action, random)
          if (game.status(state).phase === 'play') continue
          bots.witness(id, game.publicView(state))
          state = game.nextRound(state, players)
        }
      }),
      { seed: 5, numRuns: 60 },
    )
  })
})
