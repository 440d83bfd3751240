import type { Move, MoveChances } from '#main/bots/strategy-files'

export type Side = 0 | 1

export interface Choice {
  readonly side: Side
  /** The name of this position in a table. */
  readonly path: readonly Move[]
  readonly moves: readonly Move[]
  readonly children: readonly Node[]
}

/** What side 0 wins, by its hand and then side 1's. */
export interface Ending {
  readonly payoff: readonly (readonly number[])[]
}

export type Node = Choice | Ending

/** A zero-sum round: each side is dealt a hand, and everything after that is public. */
export interface Tree {
  readonly root: Choice
  readonly deals: readonly [readonly number[], readonly number[]]
}

/** Null, like a hand with no chance of any move, stands for the position's first move. */
export type Strategy = (choice: Choice) => MoveChances | null

/** What an ending pays each hand of `side`, against hands that arrive with these weights. */
export function payout({ payoff }: Ending, side: Side, rival: readonly number[]): number[] {
  const values = Array<number>(side === 0 ? payoff.length : payoff[0]!.length).fill(0)
  for (let first = 0; first < payoff.length; first++) {
    const row = payoff[first]!
    for (let second = 0; second < row.length; second++) {
      if (side === 0) values[first]! += row[second]! * rival[second]!
      else values[second]! -= row[second]! * rival[first]!
    }
  }
  return values
}

/** The exact result for `side` of the best reply to `strategy`. */
function bestResponse({ root, deals }: Tree, side: Side, strategy: Strategy): number {
  function walk(node: Node, rival: readonly number[]): number[] {
    if (!rival.some(Boolean)) return deals[side].map(() => 0)
    if ('payoff' in node) return payout(node, side, rival)
    if (node.side === side) {
      const options = node.children.map((child) => walk(child, rival))
      return deals[side].map((_, hand) => Math.max(...options.map((option) => option[hand]!)))
    }
    const page = strategy(node)
    const rows = node.moves.map((move) => rival.map((_, hand) => page?.get(move)?.[hand] ?? 0))
    const sums = rival.map((_, hand) => rows.reduce((sum, row) => sum + row[hand]!, 0))
    const outcomes = node.children.map((child, slot) => {
      const share = (hand: number) => (sums[hand] ? rows[slot]![hand]! / sums[hand] : +(slot === 0))
      return walk(
        child,
        rival.map((weight, hand) => weight * share(hand)),
      )
    })
    return deals[side].map((_, hand) => outcomes.reduce((sum, each) => sum + each[hand]!, 0))
  }
  const values = walk(root, deals[side === 0 ? 1 : 0])
  return values.reduce((sum, value, hand) => sum + value * deals[side][hand]!, 0)
}

/** What a strategy guarantees side 0, and what it holds side 0 to. The round's value lies between. */
export interface Bounds {
  readonly low: number
  readonly high: number
}

export function boundsOf(tree: Tree, strategy: Strategy): Bounds {
  return { low: -bestResponse(tree, 1, strategy), high: bestResponse(tree, 0, strategy) }
}
