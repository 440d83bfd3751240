// Regret matching over sampled deals. Histories that a player cannot tell apart are one position,
// so a deal costs one sweep up the bids and one sweep down.

import { handsOf, MOST_DICE } from '#main/bots/games/liars-dice/hands'
import { bidOf } from '#main/bots/games/liars-dice/move-codes'
import { PARTS, placeOf, positionsOf, type BidMemory } from '#main/bots/games/liars-dice/self-play'
import type { Rng } from '#main/bots/random'
import { CHALLENGE } from '#main/bots/strategy-files'

/** Every move is tried this often, so that odd bids have an answer too. */
const TREMBLE = 0.02

export interface Training {
  readonly memory: BidMemory
  /** Deals for each hand of the player with more dice. */
  readonly deals: number
  readonly rng: Rng
  readonly progress: (done: number) => void
}

/** All moves of all positions in one row. `leadsTo` is -1 for a challenge. */
function mapOut(total: number, memory: BidMemory) {
  const positions = positionsOf(total, memory)
  const starts = [0]
  const leadsTo = positions.flatMap(({ standing, moves }) => {
    starts.push(starts.at(-1)! + moves.length)
    return moves.map((move) =>
      move === CHALLENGE ? -1 : placeOf([...(standing ? [standing] : []), bidOf(move)], memory),
    )
  })
  return { positions, starts: Int32Array.from(starts), leadsTo: Int32Array.from(leadsTo) }
}

type Layout = ReturnType<typeof mapOut>
type Learner = ReturnType<typeof learner>

function learner(dice: number, { positions, leadsTo }: Layout) {
  const hands = handsOf(dice)
  return {
    hands,
    regrets: new Float32Array(hands.all.length * leadsTo.length),
    played: new Float32Array(hands.all.length * leadsTo.length),
    hand: 0,
    mix: new Float64Array(leadsTo.length),
    flow: new Float64Array(positions.length),
    value: new Float64Array(positions.length),
  }
}

function bidFrom(at: number, me: Learner, rival: Learner, { starts, leadsTo }: Layout): void {
  const { regrets, mix } = me
  const [from, to, base] = [starts[at]!, starts[at + 1]!, me.hand * leadsTo.length]
  let sum = 0
  for (let slot = from; slot < to; slot++) sum += mix[slot] = Math.max(1e-9, regrets[base + slot]!)
  const flow = me.flow[at]!
  const tremble = TREMBLE / (to - from)
  for (let slot = from; slot < to; slot++) {
    mix[slot]! /= sum
    if (leadsTo[slot]! >= 0) rival.flow[leadsTo[slot]!]! += flow * (mix[slot]! + tremble)
  }
}

function learnFrom(at: number, me: Learner, rival: Learner, map: Layout, weight: number): void {
  const { starts, leadsTo, positions } = map
  const { regrets, played, mix } = me
  const [from, to, base] = [starts[at]!, starts[at + 1]!, me.hand * leadsTo.length]
  const { count, face } = positions[at]!.standing ?? { count: 0, face: 1 }
  const found = me.hands.held(face, true)[me.hand]! + rival.hands.held(face, true)[rival.hand]!
  const challenge = found < count ? 1 : -1

  let value = 0
  for (let slot = from; slot < to; slot++)
    value += mix[slot]! * (leadsTo[slot]! < 0 ? challenge : -rival.value[leadsTo[slot]!]!)
  me.value[at] = value
  const flow = weight * me.flow[at]!
  for (let slot = from; slot < to; slot++) {
    const worth = leadsTo[slot]! < 0 ? challenge : -rival.value[leadsTo[slot]!]!
    regrets[base + slot]! += flow * (worth - value)
    played[base + slot]! += weight * weight * mix[slot]!
  }
}

function trainPair(more: number, fewer: number, { memory, deals, rng }: Training): Uint8Array[] {
  const map = mapOut(more + fewer, memory)
  const [one, other] = [learner(more, map), learner(fewer, map)]
  // Equal hands are one player meeting itself.
  if (more === fewer) Object.assign(other, { regrets: one.regrets, played: one.played })

  const decks = [one, other].map(({ hands }) =>
    hands.chances.flatMap((chance, hand) =>
      Array<number>(Math.round(chance * 6 ** hands.dice)).fill(hand),
    ),
  )
  const total = deals * Math.max(50, one.hands.all.length)
  for (let deal = 1; deal <= total; deal++) {
    ;[one, other].forEach((each, side) => {
      each.hand = decks[side]![Math.floor(rng() * decks[side]!.length)]!
      each.flow.fill(0)[0] = 1
    })
    for (let at = 0; at < map.positions.length; at++) {
      bidFrom(at, one, other, map)
      bidFrom(at, other, one, map)
    }
    for (let at = map.positions.length - 1; at >= 0; at--) {
      learnFrom(at, one, other, map, deal / total)
      learnFrom(at, other, one, map, deal / total)
    }
  }
  return [pack(one, map), pack(other, map)]
}

/** Shares out each hand's parts one at a time, to whichever move is owed most. */
function pack({ hands, played }: Learner, { starts, leadsTo }: Layout): Uint8Array {
  const size = hands.all.length
  const bytes = new Uint8Array(played.length)
  for (let hand = 0; hand < size; hand++) {
    const own = played.subarray(hand * leadsTo.length)
    starts.subarray(0, -1).forEach((from, at) => {
      const owed = [...own.subarray(from, starts[at + 1])]
      const part = owed.reduce((sum, each) => sum + each) / PARTS
      for (let given = 0; given < PARTS; given++) {
        const slot = owed.indexOf(Math.max(...owed))
        owed[slot]! -= part
        bytes[(from + slot) * size + hand]!++
      }
    })
  }
  return bytes
}

/** The bytes that `selfPlayBook` reads. */
export function trainBySelfPlay(training: Training): Uint8Array {
  const blocks = Array.from({ length: MOST_DICE }, (): Uint8Array[] => [])
  const pairs = blocks.flatMap((_, more) =>
    blocks.slice(0, more + 1).map((_, fewer) => [more, fewer] as const),
  )
  pairs.forEach(([more, fewer], done) => {
    training.progress(done / pairs.length)
    const [strong, weak] = trainPair(more + 1, fewer + 1, training)
    blocks[more]![fewer] = strong!
    blocks[fewer]![more] = weak!
  })
  return Buffer.concat(blocks.flat())
}
