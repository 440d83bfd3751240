/** A stretch of a name. One that is not `kept` may end in an ellipsis when room is short. */
export interface NamePart {
  readonly text: string
  readonly kept: boolean
}

const LETTER = /\p{RI}{2}|\P{M}[\p{M}\p{EMod}]*(?:\u200d\P{M}[\p{M}\p{EMod}]*)*/gu
/** How many letters are kept at the start of a name, and at most before one that tells it apart. */
const CONTEXT = 3

const lettersOf = (name: string): string[] => name.match(LETTER) ?? []

/** The beginnings after which these names go different ways. */
export function forksOf(names: readonly string[]): Set<string> {
  const next = new Map<string, string>()
  const forks = new Set<string>()
  for (const name of names) {
    let beginning = ''
    for (const letter of [...lettersOf(name), '']) {
      if ((next.get(beginning) ?? letter) !== letter) forks.add(beginning)
      next.set(beginning, letter)
      beginning += letter
    }
  }
  return forks
}

/** Splits a name so that every letter that tells it from another is in a kept part. */
export function nameParts(name: string, forks: ReadonlySet<string>): NamePart[] {
  const letters = lettersOf(name)
  const kept = letters.map((_, at) => at < CONTEXT)
  for (let fork = CONTEXT; fork <= letters.length; fork++) {
    if (!forks.has(letters.slice(0, fork).join(''))) continue
    const at = Math.min(fork, letters.length - 1)
    const word = letters.lastIndexOf(' ', at - 1) + 1
    kept.fill(true, at - word < CONTEXT ? word : at, at + 1)
  }

  const runs: { letters: string[]; kept: boolean }[] = []
  letters.forEach((letter, at) => {
    const run = runs[runs.length - 1]
    if (run && run.kept === kept[at]) run.letters.push(letter)
    else runs.push({ letters: [letter], kept: kept[at] === true })
  })
  // An ellipsis saves nothing on a letter or two.
  return runs.map((run) => ({
    text: run.letters.join(''),
    kept: run.kept || run.letters.length < 3,
  }))
}
