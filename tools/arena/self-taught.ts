import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { handsOf } from '#main/bots/games/liars-dice/hands'
import { actionOf } from '#main/bots/games/liars-dice/move-codes'
import { selfPlayBook, type Book, type BidMemory } from '#main/bots/games/liars-dice/self-play'
import { weightedPick } from '#main/bots/random'
import type { MovePicker } from '#main/bots/games/game'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import { showProgress } from '../progress'
import { seededRng } from '../seeded'
import { trainBySelfPlay } from '../solver/self-play'

const CACHE = new URL('../../node_modules/.cache/rattlecup/', import.meta.url)

/** A longer memory and another seed than the shark's own table, so that it is a stranger. */
const OWN_FACE: BidMemory = { kinds: 6, of: (own) => own.face - 1 }

function trainedBook(): Book {
  const file = new URL('self-taught.bin', CACHE)
  if (!existsSync(file)) {
    const progress = (done: number) => showProgress('training the self-play bot, once', done)
    const bytes = trainBySelfPlay({ memory: OWN_FACE, deals: 2000, rng: seededRng(2), progress })
    mkdirSync(CACHE, { recursive: true })
    writeFileSync(file, bytes)
  }
  return selfPlayBook(readFileSync(file), OWN_FACE)
}

/** A self-play CFR bot for two-player classic Liar's Dice. */
export function selfTaught(): MovePicker<LiarsDice> {
  let book: Book | undefined
  return ({ hand, public: view }, rng) => {
    const dice = hand!.length
    const page = (book ??= trainedBook())(dice, diceInPlay(view.seats) - dice, view.bids)!
    const index = handsOf(dice).indexOf(hand!)
    return actionOf(weightedPick([...page], ([, row]) => row[index]!, rng)[0])
  }
}
