import { SPECS } from '#shared/games/index'
import { sampleDesk, sampleGame, samplePlayers, sampleRoom } from './samples'

// What the hub would send the phone of p1, at a table of players with long names.

const CLASSIC = { dice: SPECS['liars-dice'].presets.classic, bash: SPECS.bash.presets.classic }
const HAND = [1, 3, 4, 4, 6]
export const seated = (count = 4) => samplePlayers(count).map((it) => ({ ...it, table: 1 }))

export function room(changes = {}, players = seated(20), own = {}) {
  const [first, ...rest] = players
  const guest = { yours: ['p1'], desk: null, join: null }
  return sampleRoom([{ ...first, ...own }, ...rest], { ...guest, ...changes })
}

/** `bids` are [player, count, face]. */
export function dice({ bids = [], rules = {}, view = {}, players = 4, hand = HAND, ...rest } = {}) {
  return sampleGame('liars-dice', seated(players), {
    private: { p1: { hand } },
    ...rest,
    public: {
      rules: { ...CLASSIC.dice, ...rules },
      bids: bids.map(([player, count, face]) => ({ player, count, face })),
      ...view,
    },
  })
}

export function bash({ score = 0, rules = {}, view = {}, lives = 1, hand = null, ...rest } = {}) {
  const claim = score ? { player: 'p4', score } : null
  return sampleGame('bash', seated(), {
    private: { p1: { hand } },
    ...rest,
    public: {
      rules: { ...CLASSIC.bash, ...rules },
      seats: seated().map(({ id }) => ({ player: id, dice: lives, lives })),
      claim,
      claims: claim ? [{ ...claim, passed: false }] : [],
      ...view,
    },
  })
}

/** A reveal that stands still at this share of its length. */
function revealAt(share: number) {
  const total = 1e9
  return { phase: 'reveal', active: null, turn: 9, clock: { total, left: total * (1 - share) } }
}

/** p1 has wrongly challenged p2's fours: every hand holds three that match. */
export function diceReveal(share: number, players = 4, changes = {}) {
  const hands = Object.fromEntries(seated(players).map(({ id }) => [id, HAND]))
  const bid = { player: 'p2', count: players * 2, face: 4 }
  const verdict = { found: players * 3, right: false, losers: ['p1'], gainers: [] }
  const reveal = { hands, bid, caller: 'p1', call: 'challenge', ...verdict }
  return dice({ players, view: { reveal, bids: [bid] }, ...revealAt(share), ...changes })
}

/** p1 has caught p4 claiming Bash 3 on a 62. */
export function bashReveal(share: number) {
  const verdict = { right: true, losers: ['p4'], cost: 1 }
  const claim = { player: 'p4', score: 33 }
  const reveal = { hands: { p4: [6, 2] }, claim, caller: 'p1', call: 'challenge', ...verdict }
  return bash({ score: 33, view: { reveal }, ...revealAt(share) })
}

export function finished() {
  const awards = [{ kind: 'boldest-bluff', player: 'p1', round: 1, said: {} }]
  const story = { places: [['p2'], ['p1', 'p3'], ['p4']], chart: {}, awards }
  return dice({ phase: 'over', active: null, winner: 'p2', story })
}

export function tournament(changes = {}) {
  const lineup = { game: 'liars-dice', rules: CLASSIC.dice }
  const heat = { stage: 'heat', heat: 1, final: false, champion: null, queued: 3, heats: [] }
  const view = {
    ...heat,
    held: false,
    byes: [],
    lineup,
    tableSize: 4,
    finishBy: null,
    until: Date.now() + 600_000,
  }
  return { venue: true, venueName: 'The Crown and Anchor', tournament: { ...view, ...changes } }
}

/** A night of one event, with these lines in its standings. */
export function summaryOf(...lines: object[]) {
  const nothing = { place: null, reached: null, games: 0, wins: 0, points: 0 }
  const standings = lines.map((line) => ({ ...nothing, votes: 0, rightVotes: 0, ...line }))
  const events = [{ id: 'e1', kind: 'casual', state: 'running', games: 4, champions: [] }]
  return { games: 4, events, faces: [0, 0, 0, 0, 0, 0], standings }
}

/** The league's person whom p1 is taken for, who last played on 3 May 2020. */
export function known(changes = {}) {
  const playedAt = new Date(2020, 4, 3, 12).getTime()
  return { player: 'p1', person: 'sam', name: 'Sam', playedAt, sure: true, ...changes }
}

/** The end of a tournament that left the guest in this place. */
export function crowned(champion: string, place: number | null) {
  const players = seated(8)
  const { name, look } = players[0]
  const summary = summaryOf({ player: 'p1', name, look, place, games: 1, points: 2 })
  const over = tournament({ stage: 'over', champion, until: null })
  return room({ ...over, summary }, players, { entry: 'out', table: 1 })
}

export const hosting = { desk: sampleDesk() }
export const noGame = { type: 'cleared', table: 1 }
