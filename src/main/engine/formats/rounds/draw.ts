// Who sits where. It ignores scores, so it can be made while the last hands are being played.

import { LIMITS } from '#shared/limits'
import { CIRCLES } from '#shared/protocol/rounds'
import { groupBy } from '../../grouping'
import { idsOf, phoneGroups } from '../../people/player'
import { shuffled, type Random } from '../../random'
import type { Player } from '../../records/people'

export type Entrant = Pick<Player, 'id' | 'device' | 'table' | 'team' | 'group'>

/** Everyone whom each player has sat with, once for each time. */
export type Meetings = ReadonlyMap<string, readonly string[]>

export const TABLE_SIZE = 5
/** Fewer than this join the staying tables. */
const SMALLEST_DRAW = 3

/** As even as can be, larger first. */
export function tableSizes(players: number): number[] {
  const tables = Math.max(1, Math.round(players / TABLE_SIZE))
  return Array.from({ length: tables }, (_, index) => Math.ceil((players - index) / tables))
}

export function meetingsIn(tables: readonly (readonly string[])[]): Meetings {
  const met = new Map<string, string[]>()
  for (const table of tables)
    for (const player of table)
      met.set(player, [...(met.get(player) ?? []), ...table.filter((it) => it !== player)])
  return met
}

/** Each phone's players in turn take the table with the fewest teammates, then meetings, then people. */
export function seatInOrder(phones: readonly (readonly Entrant[])[], met: Meetings): string[][] {
  const tables = tableSizes(phones.flat().length).map((size) => ({
    size,
    seated: [] as Entrant[],
  }))
  type Seats = (typeof tables)[0]
  const tableOf = new Map<string, Seats>()

  for (const phone of phones) {
    const teams = phone.flatMap(({ team }) => team ?? [])
    const meetings = phone.flatMap(({ id }) => met.get(id) ?? []).map((id) => tableOf.get(id))
    const costOf = (table: Seats): number[] => [
      // Pairs cannot always fill a table of five, and then one goes over its size.
      Math.max(0, table.seated.length + phone.length - table.size),
      table.seated.filter(({ team }) => team && teams.includes(team)).length,
      meetings.filter((each) => each === table).length,
      table.seated.length,
    ]
    const { table } = tables
      .map((each) => ({ table: each, cost: costOf(each) }))
      .reduce((best, next) => (isLower(next.cost, best.cost) ? next : best))
    table.seated.push(...phone)
    for (const { id } of phone) tableOf.set(id, table)
  }
  return tables.map(({ seated }) => idsOf(seated))
}

function isLower(a: readonly number[], b: readonly number[]): boolean {
  const first = a.findIndex((cost, index) => cost !== b[index])
  return (a[first] ?? 0) < (b[first] ?? 0)
}

/** Phone sharers, then teams from the largest down, then the rest. */
function inDrawOrder(phones: readonly Entrant[][], random: Random): Entrant[][] {
  const mixed = shuffled(phones, random)
  const alone = mixed.filter((phone) => phone.length === 1)
  const byTeam = groupBy(alone, ([player]) => player?.team)
  const rest = byTeam.get(undefined) ?? []
  byTeam.delete(undefined)
  const teams = [...byTeam.values()].sort((a, b) => b.length - a.length)
  return [...mixed.filter((phone) => phone.length > 1), ...teams.flat(), ...rest]
}

interface Draw {
  /** Everyone keeps the table that they have. */
  readonly stay: boolean
  readonly met: Meetings
  readonly random: Random
}

/** Each table's players, by its number. */
export function drawRound(entrants: readonly Entrant[], draw: Draw): Map<number, string[]> {
  const companies = groupBy(phoneGroups(entrants), (phone) => {
    const kept = draw.stay ? phone.find(({ table }) => table)?.table : undefined
    return kept ?? phone.find(({ group }) => group)?.group ?? phone
  })
  const staying: Entrant[][] = []
  const mixing: Entrant[][] = []
  for (const [key, company] of companies) {
    const { length } = company.flat()
    const enough = typeof key === 'number' ? 2 : CIRCLES.group.least
    if (length >= enough && length <= LIMITS.table) staying.push(company.flat())
    else
      for (const phone of company)
        (phone.length >= CIRCLES.group.least ? staying : mixing).push(phone)
  }

  for (const phone of mixing.flat().length < SMALLEST_DRAW ? [...mixing] : []) {
    const [smallest] = [...staying].sort((a, b) => a.length - b.length)
    if (!smallest || smallest.length + phone.length > LIMITS.table) break
    smallest.push(...phone)
    mixing.shift()
  }
  const drawn = mixing.length > 0 ? seatInOrder(inDrawOrder(mixing, draw.random), draw.met) : []
  return numbered(staying, drawn)
}

/** Those who stay keep their number, and the rest take the lowest that are free. */
function numbered(
  staying: readonly Entrant[][],
  drawn: readonly string[][],
): Map<number, string[]> {
  const tables = new Map<number, string[]>()
  const unnumbered = [...drawn]
  for (const company of staying) {
    const ids = idsOf(company)
    const kept = company[0]?.table
    if (kept && !tables.has(kept)) tables.set(kept, ids)
    else unnumbered.push(ids)
  }
  let number = 1
  for (const ids of unnumbered) {
    while (tables.has(number)) number++
    tables.set(number, ids)
  }
  return tables
}
