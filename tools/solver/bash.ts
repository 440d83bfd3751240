// A believed throw is gone, so what follows it depends on the standing score alone. The round is
// solved one standing score at a time, from the top down.

import { BELIEVE, NO_SCORE } from '#main/bots/games/bash/book'
import { CHALLENGE, chancesAfter, type Move, type SolvedStrategy } from '#main/bots/strategy-files'
import { bash } from '#main/engine/games/bash/rules'
import { chanceOf, diceOf, SCORES } from '#shared/games/bash/scores'
import { bash as spec } from '#shared/games/bash/spec'
import { solve, tabulate } from './cfr'
import { PLAYERS, referee } from './referee'
import { boundsOf, type Bounds, type Choice, type Strategy, type Tree } from './tree'

const { legal, play, result } = referee(bash, spec)

const FROM_THE_TOP = [NO_SCORE, ...SCORES.slice(0, -1)].reverse()

/** Side 0 throws to beat `standing`. `onward` is a thrower's result against each higher score. */
function turnTree(standing: Move, onward: (score: number) => number): Tree {
  let start = play(
    bash.setup(PLAYERS, spec.presets.classic, () => 0),
    { type: 'clear' },
  )
  if (standing !== NO_SCORE) {
    const claimed = play(play(start, { type: 'roll' }, [1, 1]), {
      type: 'announce',
      score: standing,
    })
    start = play(claimed, { type: 'clear' })
  }
  const thrower = start.active!
  const throws = SCORES.map((score) => play(start, { type: 'roll' }, diceOf(score)))
  const claims = legal(throws[0]!).filter((action) => action.type === 'announce')

  const children = claims.map((claim): Choice => {
    const facing = throws.map((state) => play(state, claim))
    const challenged = facing.map((state) => [result(play(state, { type: 'challenge' }), thrower)])
    const mayBelieve = legal(facing[0]!).some((action) => action.type === 'clear')
    const believed = mayBelieve ? [{ payoff: facing.map(() => [-onward(claim.score)]) }] : []
    return {
      side: 1,
      path: [standing, claim.score],
      moves: mayBelieve ? [CHALLENGE, BELIEVE] : [CHALLENGE],
      children: [{ payoff: challenged }, ...believed],
    }
  })
  return {
    root: { side: 0, path: [standing], moves: claims.map((claim) => claim.score), children },
    deals: [SCORES.map((score) => chanceOf([score])), [1]],
  }
}

export function solveBash(tolerance: number): SolvedStrategy {
  const values = new Map<Move, number>()
  const table = {}
  for (const standing of FROM_THE_TOP) {
    const tree = turnTree(standing, (score) => values.get(score)!)
    const strategy = solve(tree, tolerance)
    const { low, high } = boundsOf(tree, strategy)
    values.set(standing, (low + high) / 2)
    Object.assign(table, tabulate(tree, strategy))
  }
  return table
}

/** The opener's result when the table plays one side of the round and its best reply the other. */
export function bashBounds(table: SolvedStrategy): Bounds {
  const strategy: Strategy = (choice) => chancesAfter(table, choice.path)
  const bounds = new Map<Move, Bounds>()
  for (const standing of FROM_THE_TOP) {
    // Whoever believes becomes the thrower, so the two bounds feed each other.
    const { low } = boundsOf(
      turnTree(standing, (score) => bounds.get(score)!.high),
      strategy,
    )
    const { high } = boundsOf(
      turnTree(standing, (score) => bounds.get(score)!.low),
      strategy,
    )
    bounds.set(standing, { low, high })
  }
  return bounds.get(NO_SCORE)!
}
