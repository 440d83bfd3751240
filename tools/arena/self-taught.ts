import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { handsOf } from '#main/bots/liars-dice/hands'
import { actionOf } from '#main/bots/liars-dice/moves'
import { selfPlayBook, type Book, type Recall } from '#main/bots/liars-dice/self-play'
import { draw } from '#main/bots/luck'
import type { Player } from '#main/bots/mind'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import { showProgress } from '../progress'
import { seededLuck } from '../seeded'
import { trainBySelfPlay } from '../solver/self-play'

const CACHE = new URL('../../node_modules/.cache/rattlecup/', import.meta.url)

/** A longer memory and another seed than the shark's own table, so that it is a stranger. */
const OWN_FACE: Recall = { kinds: 6, of: (own) => own.face - 1 }

function trainedBook(): Book {
  const file = new URL('self-taught.bin', CACHE)
  if (!existsSync(file)) {
    const progress = (done: number) => showProgress('training the self-play bot, once', done)
    const bytes = trainBySelfPlay({ recall: OWN_FACE, deals: 2000, luck: seededLuck(2), progress })
    mkdirSync(CACHE, { recursive: true })
    writeFileSync(file, bytes)
  }
  return selfPlayBook(readFileSync(file), OWN_FACE)
}

/** A self-play CFR bot for two-player classic Liar's Dice. */
export function selfTaught(): Player<LiarsDice> {
  let book: Book | undefined
  return ({ hand, public: view }, luck) => {
    const dice = hand!.length
    const page = (book ??= trainedBook())(dice, diceInPlay(view.seats) - dice, view.bids)!
    const index = handsOf(dice).indexOf(hand!)
    return actionOf(draw([...page], ([, row]) => row[index]!, luck)[0])
  }
}
