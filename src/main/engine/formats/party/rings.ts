import { idsOf, phoneGroups } from '../../people/player'
import { shuffled, type Random } from '../../random'
import type { Player } from '../../records/people'

/** Above this, a lap of one ring takes too long. */
export const LARGEST_RING = 11
const SMALLEST_RING = 4

/** One shuffled ring, or two as even as can be without parting those who share a phone. */
export function drawRings(entrants: readonly Player[], random: Random): string[][] {
  const all = idsOf(entrants)
  const groups = all.length > LARGEST_RING ? shuffled(phoneGroups(entrants).map(idsOf), random) : []
  // For each size up to half, the first way found to make a ring of it from whole groups.
  const bySize = new Map<number, string[]>([[0, []]])
  for (const group of groups) {
    for (const [size, ring] of [...bySize]) {
      const grown = size + group.length
      if (grown <= all.length / 2 && !bySize.has(grown)) bySize.set(grown, [...ring, ...group])
    }
  }
  const second = bySize.get(Math.max(...bySize.keys())) ?? []
  const rings =
    second.length < SMALLEST_RING ? [all] : [all.filter((id) => !second.includes(id)), second]
  return rings.map((ring) => shuffled(ring, random))
}
