import { createBots } from '#main/bots/index'
import { gameOf } from '#main/engine/games/index'
import { scoredLineup } from '#shared/games/lineup'
import { seeded } from '../support/random'

/**
 * Plays scored hands, and returns each seat's chips. A `blind` seat is not shown that there are
 * chips, and so plays as if for dice or lives.
 */
export async function playForChips({ game: id, twist = {}, levels, hands, blind = -1, seed = 1 }) {
  const [game, random] = [gameOf(id), seeded(seed)]
  const bots = createBots({ resources: 'resources', random })
  const ring = levels.map((_, seat) => `p${seat}`)
  const { rules } = scoredLineup(id, ring.length, twist)
  const chips = Object.fromEntries(ring.map((player) => [player, 0]))
  let opener = ring[0]

  for (let round = 1; round <= hands; round++) {
    let state = game.scoredHand({ rules, round, ring, opener, chips })
    for (let now = game.status(state); now.phase === 'play'; now = game.status(state)) {
      const [player, view] = [now.active, game.publicView(state)]
      const shown = player === ring[blind] ? { ...view, chips: null } : view
      const seat = { player, active: player, hand: game.privateView(state, player), public: shown }
      const action = await bots.choose({ game: id, level: levels[ring.indexOf(player)], seat })
      const next = game.apply(state, player, action, random)
      if ('refused' in next) throw new Error(`${JSON.stringify(action)}: ${next.refused}`)
      state = next
    }
    const view = game.publicView(state)
    const debt = game.debt(view)
    chips[debt.from] -= debt.chips
    chips[debt.to] += debt.chips
    if (levels.includes('shark')) bots.witness(id, view)
    opener = view.reveal.caller
  }
  return Object.values<number>(chips)
}
