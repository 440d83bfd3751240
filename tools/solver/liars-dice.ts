import { handsOf } from '#main/bots/games/liars-dice/hands'
import { moveOf } from '#main/bots/games/liars-dice/move-codes'
import { CHALLENGE, type Move } from '#main/bots/strategy-files'
import { liarsDice } from '#main/engine/games/liars-dice/rules'
import type { LiarsDiceState as State } from '#main/engine/games/liars-dice/state'
import { liarsDice as spec } from '#shared/games/liars-dice/spec'
import type { LiarsDiceRules } from '#shared/games/liars-dice/view'
import { PLAYERS, referee } from './referee'
import type { Choice, Ending, Tree } from './tree'

const { legal, play, result } = referee(liarsDice, spec)

/** One two-player round with every bid that the rules allow. Side 0 opens. */
export function liarsDiceTree(opener: number, other: number, rules: LiarsDiceRules): Tree {
  const [first, second] = PLAYERS
  const [firsts, seconds] = [handsOf(opener), handsOf(other)]
  const endings: Record<string, Ending> = {}

  // A challenge is judged on the standing bid alone, so every way to one bid shares its ending.
  function ending(state: State, standing: Move): Ending {
    return (endings[`${state.active} ${standing}`] ??= {
      payoff: firsts.all.map((one) =>
        seconds.all.map((two) => {
          const dealt = { ...state, hands: { [first]: one, [second]: two } }
          return result(play(dealt, { type: 'challenge' }), first)
        }),
      ),
    })
  }

  function grow(state: State, path: readonly Move[]): Choice {
    const bids = legal(state).filter((action) => action.type === 'bid')
    const moves = bids.map(moveOf)
    const children = bids.map((bid) => grow(play(state, bid), [...path, moveOf(bid)]))
    const side = state.active === first ? 0 : 1
    if (path.length === 0) return { side, path, moves, children }
    const challenged = ending(state, path.at(-1)!)
    return { side, path, moves: [CHALLENGE, ...moves], children: [challenged, ...children] }
  }

  const start: State = {
    ...liarsDice.setup(PLAYERS, rules, () => 0),
    seats: [
      { player: first, dice: opener },
      { player: second, dice: other },
    ],
    hands: { [first]: firsts.all[0]!, [second]: seconds.all[0]! },
  }
  return { root: grow(start, []), deals: [firsts.chances, seconds.chances] }
}
