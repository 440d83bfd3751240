import type { Bid } from '#shared/games/liars-dice/view'
import type { Weighted } from '../../habit-model'
import { cached } from '../../cache'
import type { FacePolicy } from './face-habits'
import type { Hands } from './hands'
import { moveOf } from './move-codes'
import type { Round } from './round'

/** The chance that each hand names each face, by raise and then hand. */
export interface FaceChances {
  of(policy: FacePolicy): Float32Array
  mixed(policies: Weighted<FacePolicy>): Float32Array
}

/** Finds the face chances of one position. They hold no secret, and most positions are alike. */
export type FaceChanceCache = (hands: Hands, round: Round, standing: Bid | null) => FaceChances

const MOST_KEPT = 500
const MOST_MIXES = 6

/** Under dudo, ones are half as common as the other faces. */
const rarity = (face: number, round: Round): number => (round.wild && face === 1 ? 2 : 1)

function tabulate(
  policy: FacePolicy,
  hands: Hands,
  round: Round,
  standing: Bid | null,
): Float32Array {
  const raises = round.raises(standing)
  const order = raises.map(moveOf).sort((a, b) => a - b)
  const helds = raises.map(({ face }) => hands.held(face, round.wild))
  const appeals = raises.map(({ count, face }) =>
    Array.from({ length: hands.dice + 1 }, (_, held) => {
      const short = Math.max(0, count - held) * rarity(face, round)
      const step = order.indexOf(moveOf({ count, face }))
      return policy({ face, held, short, step, follows: face === standing?.face })
    }),
  )

  const size = hands.all.length
  const table = new Float32Array(raises.length * size)
  const weights = new Float64Array(raises.length)
  for (let hand = 0; hand < size; hand++) {
    let [best, sum] = [-Infinity, 0]
    for (let at = 0; at < raises.length; at++)
      best = Math.max(best, (weights[at] = appeals[at]![helds[at]![hand]!]!))
    for (let at = 0; at < raises.length; at++) sum += weights[at] = Math.exp(weights[at]! - best)
    for (let at = 0; at < raises.length; at++) table[at * size + hand] = weights[at]! / sum
  }
  return table
}

function faceChancesOf(hands: Hands, round: Round, standing: Bid | null): FaceChances {
  const tables = new Map<FacePolicy, Float32Array>()
  const mixes = new Map<Weighted<FacePolicy>, Float32Array>()

  function of(policy: FacePolicy): Float32Array {
    return cached(tables, policy, () => tabulate(policy, hands, round, standing))
  }

  function mix(policies: Weighted<FacePolicy>): Float32Array {
    const sum = new Float32Array(round.raises(standing).length * hands.all.length)
    for (const [policy, weight] of policies) {
      const table = of(policy)
      for (let at = 0; at < sum.length; at++) sum[at]! += weight * table[at]!
    }
    return sum
  }

  return { of, mixed: (policies) => cached(mixes, policies, () => mix(policies), MOST_MIXES) }
}

export function createFaceChanceCache(): FaceChanceCache {
  const kept = new Map<string, FaceChances>()
  return (hands, round, standing) => {
    // Once every raise is well beyond any hand, only the differences between them matter.
    const raises = round.raises(standing)
    const least = Math.min(...raises.map(({ count, face }) => count * rarity(face, round)))
    const excess = 2 * Math.max(0, Math.floor(least / 2) - hands.dice - 1)
    const shape = raises.map(({ count, face }) => `${count * rarity(face, round) - excess}x${face}`)
    const key = `${hands.dice} ${round.wild} ${standing?.face} ${shape.join()}`
    return cached(kept, key, () => faceChancesOf(hands, round, standing), MOST_KEPT)
  }
}
