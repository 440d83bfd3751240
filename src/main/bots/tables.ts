import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'

/** A move as a number: 34 is a bid of three 4s, a Bash score is itself, and 0 is a challenge. */
export type Move = number

export const CHALLENGE: Move = 0

/** How a strategy plays one public position: the chance of each move, hand by hand. */
export type Page = ReadonlyMap<Move, ArrayLike<number>>

/** A solved strategy as it is stored: a page for each position, named by the moves that led there. */
export type Table = Readonly<Record<string, Readonly<Record<Move, readonly number[]>>>>

export function pageOf(table: Table, moves: readonly Move[]): Page | null {
  const rows = table[moves.join(' ')]
  return rows ? new Map(Object.entries(rows).map(([move, row]) => [Number(move), row])) : null
}

/** The files of `resources/strategies`, each read when it is first needed. */
export interface Shelf {
  solved(name: string): Table
  selfPlay(): Uint8Array
}

export function openShelf(resources: string): Shelf {
  const read = (file: string): Buffer =>
    gunzipSync(readFileSync(join(resources, 'strategies', `${file}.gz`)))
  const tables: Record<string, Table> = {}
  let selfPlay: Uint8Array | undefined
  return {
    solved: (name) => (tables[name] ??= JSON.parse(read(`${name}.json`).toString()) as Table),
    selfPlay: () => (selfPlay ??= read('liars-dice-self-play')),
  }
}
