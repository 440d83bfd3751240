import { tableCount } from '#shared/heats'
import { LIMITS } from '#shared/limits'
import { idsOf, phoneGroups } from '../../people/player'
import { shuffled, type Random } from '../../random'
import type { Player } from '../../records/people'

type Entrant = Pick<Player, 'id' | 'device'>

/** Tables balanced to within one player, except that those who share a phone sit together. */
export function drawTables(
  entrants: readonly Entrant[],
  tableSize: number,
  random: Random,
): string[][] {
  const tables = Array.from({ length: tableCount(entrants.length, tableSize) }, (): string[] => [])
  const groups = shuffled(phoneGroups(entrants).map(idsOf), random)
  // The largest groups go first, which leaves single players to even things out.
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    const emptiest = smallest(tables)
    if (emptiest.length + group.length <= LIMITS.table) emptiest.push(...group)
    else tables.push(group)
  }
  return shuffled(withNobodyAlone(tables.filter((table) => table.length > 0)), random)
}

function smallest(tables: string[][]): string[] {
  return tables.reduce((best, table) => (table.length < best.length ? table : best))
}

function withNobodyAlone(tables: string[][]): string[][] {
  const lone = tables.find((table) => table.length === 1)
  const others = tables.filter((table) => table !== lone)
  if (!lone || others.length === 0) return tables
  const emptiest = smallest(others)
  if (emptiest.length < LIMITS.table) {
    emptiest.push(...lone)
    return withNobodyAlone(others)
  }
  // Every other table is full, so one of them gives up a player.
  lone.push(...emptiest.splice(-1))
  return tables
}
