// Predictive CFR+ (Farina, Kroer and Sandholm), over all hands at once.

import type { Move, MoveChances, SolvedStrategy } from '#main/bots/strategy-files'
import {
  boundsOf,
  payout,
  type Choice,
  type Node,
  type Side,
  type Strategy,
  type Tree,
} from './tree'

const ROUNDS_BETWEEN_CHECKS = 200
/** A rival makes every move this often, so that a blunder has a sensible answer too. */
const TREMBLE = 1e-8
/** Tables keep this many decimals, and drop a move that a hand makes less often than `RAREST`. */
const DECIMALS = 4
const RAREST = 0.0001

/** Each by move, then hand. */
interface Tally {
  readonly regrets: Float64Array
  readonly played: Float64Array
  readonly mix: Float64Array
}

/** Turns weights into chances. A hand with none takes the first move, which is a challenge. */
function normalise(rows: Float64Array, hands: number): Float64Array {
  for (let hand = 0; hand < hands; hand++) {
    let sum = 0
    for (let at = hand; at < rows.length; at += hands) sum += rows[at]!
    if (sum === 0) rows[hand] = 1
    else for (let at = hand; at < rows.length; at += hands) rows[at]! /= sum
  }
  return rows
}

/** A strategy for both sides whose bounds are at most `tolerance` apart. */
export function solve(tree: Tree, tolerance: number): Strategy {
  const tallies = new Map<Choice, Tally>()

  function tallyOf(choice: Choice): Tally {
    const known = tallies.get(choice)
    if (known) return known
    const hands = tree.deals[choice.side].length
    const blank = new Float64Array(choice.moves.length * hands)
    const tally = { regrets: blank.slice(), played: blank.slice(), mix: normalise(blank, hands) }
    tallies.set(choice, tally)
    return tally
  }

  function rivalsTurn(
    node: Choice,
    side: Side,
    rival: readonly number[],
    weight: number,
  ): number[] {
    const { mix, played } = tallyOf(node)
    const values = Array<number>(tree.deals[side].length).fill(0)
    const reach = [...rival]
    for (let slot = 0, at = 0; slot < node.children.length; slot++) {
      let sum = 0
      for (let hand = 0; hand < rival.length; hand++, at++) {
        played[at]! += weight * rival[hand]! * mix[at]!
        sum += reach[hand] = rival[hand]! * (mix[at]! + TREMBLE)
      }
      if (sum < TREMBLE ** 1.5) continue
      const outcome = improve(node.children[slot]!, side, reach, weight)
      for (let hand = 0; hand < values.length; hand++) values[hand]! += outcome[hand]!
    }
    return values
  }

  function ownTurn(node: Choice, rival: readonly number[], weight: number): number[] {
    const { mix, regrets } = tallyOf(node)
    const hands = tree.deals[node.side].length
    const options = node.children.map((child) => improve(child, node.side, rival, weight))
    const values: number[] = []
    for (let hand = 0; hand < hands; hand++) {
      let value = 0
      for (let slot = 0; slot < options.length; slot++)
        value += options[slot]![hand]! * mix[slot * hands + hand]!
      for (let slot = 0, at = hand; slot < options.length; slot++, at += hands) {
        const regret = options[slot]![hand]! - value
        regrets[at] = Math.max(0, regrets[at]! + regret)
        mix[at] = Math.max(0, regrets[at]! + regret)
      }
      values.push(value)
    }
    normalise(mix, hands)
    return values
  }

  /** What a position is worth to each hand of `side`, which learns from it. */
  function improve(node: Node, side: Side, rival: readonly number[], weight: number): number[] {
    if ('payoff' in node) return payout(node, side, rival)
    return node.side === side ? ownTurn(node, rival, weight) : rivalsTurn(node, side, rival, weight)
  }

  function average(choice: Choice): MoveChances {
    const hands = tree.deals[choice.side].length
    const rows = normalise(tallyOf(choice).played.slice(), hands)
    return new Map(
      choice.moves.map((move, slot) => [move, rows.subarray(slot * hands, (slot + 1) * hands)]),
    )
  }

  for (let round = 1; ; round++) {
    improve(tree.root, 0, tree.deals[1], round ** 3)
    improve(tree.root, 1, tree.deals[0], round ** 3)
    if (round % ROUNDS_BETWEEN_CHECKS > 0) continue
    const { low, high } = boundsOf(tree, average)
    if (high - low <= tolerance) return average
  }
}

/** Writes a strategy down, without the positions that it never gets to or always plays one way. */
export function tabulate({ root, deals }: Tree, strategy: Strategy): SolvedStrategy {
  const table: Record<string, Record<Move, number[]>> = {}

  function visit(node: Node, side: Side, reach: readonly number[]): void {
    if ('payoff' in node || !reach.some(Boolean)) return
    if (node.side !== side) return node.children.forEach((child) => visit(child, side, reach))
    const page = strategy(node)!
    const rows = node.moves.map((move) =>
      reach.map((each, hand) => {
        const chance = page.get(move)![hand]!
        return each * chance < RAREST ? 0 : Number(chance.toFixed(DECIMALS))
      }),
    )
    const used = node.moves.flatMap((move, slot) =>
      rows[slot]!.some(Boolean) ? [[move, rows[slot]!] as const] : [],
    )
    if (used.some(([move]) => move !== node.moves[0]))
      table[node.path.join(' ')] = Object.fromEntries(used)
    node.children.forEach((child, slot) =>
      visit(
        child,
        side,
        reach.map((each, hand) => each * rows[slot]![hand]!),
      ),
    )
  }

  for (const side of [0, 1] as const)
    visit(
      root,
      side,
      deals[side].map(() => 1),
    )
  return table
}
