import { createBots } from '#main/bots/index'
import { SPECS } from '#shared/games/index'
import { seeded } from '../support/random'

export const freshBots = (seed = 1) => createBots({ resources: 'resources', random: seeded(seed) })

const NAMES = ['me', 'ada', 'bo', 'cy']

/** "me" is on turn with `hand`. `others` are the rivals' dice, and bids are [count, face]. */
export function liarsDiceSeat({ hand, others, bids = [], rules = {}, palifico = false }) {
  const seats = [hand.length, ...others].map((dice, seat) => ({ player: NAMES[seat], dice }))
  const view = {
    round: 1,
    rules: { ...SPECS['liars-dice'].presets.classic, ...rules },
    seats,
    palifico,
    rolled: ['me'],
    bids: bids.map(([count, face], turn) => ({ count, face, ...speaker(seats, bids, turn) })),
    reveal: null,
  }
  return { game: 'liars-dice', seat: { player: 'me', active: 'me', hand, public: view } }
}

/** "me" faces the last of `scores`, or has thrown `hand` to beat it. */
export function bashSeat({ scores = [], hand = null, lives = [1, 1], rules = {} }) {
  const seats = lives.map((left, seat) => ({ player: NAMES[seat], lives: left }))
  const claims = scores.map((score, turn) => ({
    score,
    passed: false,
    ...speaker(seats, scores, turn),
  }))
  const view = {
    round: 1,
    rules: { ...SPECS.bash.presets.classic, ...rules },
    seats,
    step: hand ? 'rolled' : 'answer',
    claim: claims.at(-1) ?? null,
    claims,
    reveal: null,
  }
  return { game: 'bash', seat: { player: 'me', active: 'me', hand, public: view } }
}

function speaker(seats, said, turn) {
  return { player: seats.at((turn - said.length) % seats.length).player }
}

/** The share of 100 answers to one question that pass `test`. */
export async function share(bots, level, question, test) {
  let passed = 0
  for (let asked = 0; asked < 100; asked++)
    if (test(await bots.choose({ ...question, level }))) passed++
  return passed / 100
}

export const is = (type: string) => (action) => action.type === type
