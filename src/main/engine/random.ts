/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number

export function rollDice(count: number, random: Random): number[] {
  return Array.from({ length: count }, () => random(6) + 1)
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)] as T
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1)
    ;[result[last], result[other]] = [result[other] as T, result[last] as T]
  }
  return result
}

export function randomWord(length: number, alphabet: string, random: Random): string {
  return Array.from({ length }, () => alphabet.charAt(random(alphabet.length))).join('')
}

/** Lower-case letters only, so that an id is never mistaken for a number or a die. */
export function randomId(random: Random): string {
  return randomWord(8, 'abcdefghijklmnopqrstuvwxyz', random)
}
