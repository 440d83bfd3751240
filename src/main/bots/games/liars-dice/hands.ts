import { countMatches } from '#shared/games/liars-dice/bidding'
import { FACES, type Hand } from '#shared/games/spec'

export const MOST_DICE = 5

/** Every hand of one size, order aside. Tables and beliefs name a hand by its place in `all`. */
export interface Hands {
  readonly dice: number
  readonly all: readonly Hand[]
  readonly chances: readonly number[]
  indexOf(hand: Hand): number
  /** How many dice of each hand count as this face. */
  held(face: number, wild: boolean): Uint8Array
}

function listHands(dice: number): Hands {
  let rolls: Hand[] = [[]]
  for (let die = 0; die < dice; die++)
    rolls = rolls.flatMap((roll) => FACES.map((face) => [...roll, face]))

  const nameOf = (hand: Hand): string => hand.toSorted().join('')
  const ways = new Map<string, number>()
  for (const name of rolls.map(nameOf)) ways.set(name, (ways.get(name) ?? 0) + 1)
  const names = [...ways.keys()]
  const all = names.map((name) => [...name].map(Number))
  const held = [false, true].map((wild) =>
    FACES.map((face) => Uint8Array.from(all, (hand) => countMatches(hand, face, wild))),
  )
  return {
    dice,
    all,
    chances: [...ways.values()].map((count) => count / rolls.length),
    indexOf: (hand) => names.indexOf(nameOf(hand)),
    held: (face, wild) => held[Number(wild)]![face - 1]!,
  }
}

const LISTED: Hands[] = []

export function handsOf(dice: number): Hands {
  return (LISTED[dice] ??= listHands(dice))
}
