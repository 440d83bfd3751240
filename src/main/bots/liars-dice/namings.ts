import type { Bid } from '#shared/games/liars-dice/view'
import type { Likely } from '../reading'
import { recall } from '../recall'
import type { FaceWay } from './face-habits'
import type { Hands } from './hands'
import { moveOf } from './moves'
import type { Round } from './round'

/** The chance that each hand names each face, by raise and then hand. */
export interface Namings {
  of(way: FaceWay): Float32Array
  mixed(ways: Likely<FaceWay>): Float32Array
}

/** Finds the namings of one position. They hold no secret, and most positions are alike. */
export type NamingCache = (hands: Hands, round: Round, standing: Bid | null) => Namings

const MOST_KEPT = 500
const MOST_MIXES = 6

/** Under dudo, ones are half as common as the other faces. */
const rarity = (face: number, round: Round): number => (round.wild && face === 1 ? 2 : 1)

function tabulate(way: FaceWay, hands: Hands, round: Round, standing: Bid | null): Float32Array {
  const raises = round.raises(standing)
  const order = raises.map(moveOf).sort((a, b) => a - b)
  const helds = raises.map(({ face }) => hands.held(face, round.wild))
  const appeals = raises.map(({ count, face }) =>
    Array.from({ length: hands.dice + 1 }, (_, held) => {
      const short = Math.max(0, count - held) * rarity(face, round)
      const step = order.indexOf(moveOf({ count, face }))
      return way({ face, held, short, step, follows: face === standing?.face })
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

function namingsOf(hands: Hands, round: Round, standing: Bid | null): Namings {
  const tables = new Map<FaceWay, Float32Array>()
  const mixes = new Map<Likely<FaceWay>, Float32Array>()

  function of(way: FaceWay): Float32Array {
    return recall(tables, way, () => tabulate(way, hands, round, standing))
  }

  function mix(ways: Likely<FaceWay>): Float32Array {
    const sum = new Float32Array(round.raises(standing).length * hands.all.length)
    for (const [way, weight] of ways) {
      const table = of(way)
      for (let at = 0; at < sum.length; at++) sum[at]! += weight * table[at]!
    }
    return sum
  }

  return { of, mixed: (ways) => recall(mixes, ways, () => mix(ways), MOST_MIXES) }
}

export function cacheNamings(): NamingCache {
  const kept = new Map<string, Namings>()
  return (hands, round, standing) => {
    // Once every raise is well beyond any hand, only the differences between them matter.
    const raises = round.raises(standing)
    const least = Math.min(...raises.map(({ count, face }) => count * rarity(face, round)))
    const excess = 2 * Math.max(0, Math.floor(least / 2) - hands.dice - 1)
    const shape = raises.map(({ count, face }) => `${count * rarity(face, round) - excess}x${face}`)
    const key = `${hands.dice} ${round.wild} ${standing?.face} ${shape.join()}`
    return recall(kept, key, () => namingsOf(hands, round, standing), MOST_KEPT)
  }
}
