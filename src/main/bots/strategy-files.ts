/** A move as a number: 34 is a bid of three 4s, a Bash score is itself, and 0 is a challenge. */
export type Move = number

export const CHALLENGE: Move = 0

/** How a strategy plays one public position: the chance of each move, hand by hand. */
export type MoveChances = ReadonlyMap<Move, ArrayLike<number>>

/** A solved strategy as it is stored: a page for each position, named by the moves that led there. */
export type SolvedStrategy = Readonly<Record<string, Readonly<Record<Move, readonly number[]>>>>

export function chancesAfter(table: SolvedStrategy, moves: readonly Move[]): MoveChances | null {
  const rows = table[moves.join(' ')]
  return rows ? new Map(Object.entries(rows).map(([move, row]) => [Number(move), row])) : null
}

/** The files of `resources/strategies`, each read when it is first needed. */
export interface StrategyFiles {
  solved(name: string): SolvedStrategy
  selfPlay(): Uint8Array
}

/** `read` is given a file's name without `.gz`, and returns it unzipped. */
export function strategyFiles(read: (file: string) => Uint8Array): StrategyFiles {
  const tables: Record<string, SolvedStrategy> = {}
  let selfPlay: Uint8Array | undefined
  return {
    solved: (name) =>
      (tables[name] ??= JSON.parse(
        new TextDecoder().decode(read(`${name}.json`)),
      ) as SolvedStrategy),
    selfPlay: () => (selfPlay ??= read('liars-dice-self-play')),
  }
}
