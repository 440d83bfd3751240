import { SPECS } from '#shared/games/index'
import { countMatches } from '#shared/games/liars-dice/bidding'
import { seeded } from '../random'
import { sampleDesk, sampleGame, samplePlayers, sampleRoom } from './samples'

const { dudo, classic } = SPECS['liars-dice'].presets
const EVERY_BASH_RULE = { ...SPECS.bash.presets.mia, lives: 6, ties: true, truth: 'exact' }
const CLEARED = { type: 'cleared', table: 1 }

/** A reveal so long that it stands still at this share of its length. */
export const heldAt = (progress: number) => ({ total: 1e9, left: (1 - progress) * 1e9 })

/** The widest name, or failing that the last, goes wherever a name is given in full. */
const star = (players) => (players[5] ?? players.at(-1)).id

function bidsEndingWith(players, count: number) {
  const bidders = [
    ...players.map(({ id }) => id).filter((id) => id !== star(players)),
    star(players),
  ]
  return bidders.map((player, i) => ({
    player,
    count: Math.max(1, count - (bidders.length - 1 - i)),
    face: i === bidders.length - 1 ? 4 : 2 + (i % 5),
  }))
}

/** The first player challenges a bid on fours that is `over` the truth by so many. */
export function liarsReveal(
  players,
  clock,
  { over = 2, dice = 5, jury = {}, ...changes }: any = {},
) {
  const random = seeded(7)
  const hands = Object.fromEntries(
    players.map(({ id }) => [id, Array.from({ length: dice }, () => 1 + random(6))]),
  )
  const found = countMatches(Object.values(hands).flat(), 4, changes.rules?.ones !== 'plain')
  const bids = bidsEndingWith(players, Math.max(1, Math.min(found + over, players.length * 5)))
  const bid = bids.at(-1)
  const right = found < bid.count
  const reveal = {
    hands,
    bid,
    found,
    right,
    caller: 'p1',
    call: 'challenge',
    gainers: [],
    losers: [right ? bid.player : 'p1'],
    ...changes.reveal,
  }
  return sampleGame('liars-dice', players, {
    phase: 'reveal',
    active: null,
    clock,
    jury,
    public: {
      seats: players.map(({ id }) => ({ player: id, dice })),
      bids,
      reveal,
      rules: changes.rules ?? classic,
    },
  })
}

function bashTable(players, changes) {
  const seats = players.map(({ id }, i) => ({ player: id, dice: 6 - (i % 7), lives: 6 - (i % 7) }))
  const claims = [
    { player: 'p1', score: 54, passed: false },
    { player: star(players), score: changes.score, passed: true },
  ]
  const view = {
    seats,
    claims,
    claim: claims[1],
    rules: { ...EVERY_BASH_RULE, direction: 'anticlockwise' },
  }
  return sampleGame('bash', players, { ...changes, public: { ...view, ...changes.public } })
}

export function bashReveal(players, clock, hand: number[] | null = [2, 1]) {
  const claim = { player: star(players), score: hand ? 66 : 21 }
  const reveal = hand
    ? { hands: { [claim.player]: hand }, call: 'challenge', right: true, losers: [claim.player] }
    : { hands: {}, call: 'give-up', right: false, losers: ['p1'] }
  return bashTable(players, {
    phase: 'reveal',
    active: null,
    clock,
    score: claim.score,
    public: { reveal: { ...reveal, claim, caller: 'p1', cost: 1 } },
  })
}

function finished(players) {
  const random = seeded(3)
  const winner = star(players)
  const chart = Object.fromEntries(players.map(({ id }) => [id, [5]]))
  const places = [[winner]]
  while (places.length < players.length) {
    const left = players.filter(({ id }) => chart[id].at(-1) > (id === winner ? 2 : 0))
    const loser = left[random(left.length)].id
    for (const { id } of players) chart[id].push(chart[id].at(-1) - Number(id === loser))
    if (chart[loser].at(-1) === 0) places.splice(1, 0, [loser])
  }
  const said = { player: winner, count: 38, face: 6 }
  const awards = [
    { kind: 'boldest-bluff', player: winner, round: 12, said },
    { kind: 'sharpest-call', player: 'p1', round: 88, said },
    { kind: 'most-trustworthy', player: 'p2', truths: 12, of: 14 },
  ]
  return sampleGame('liars-dice', players, {
    phase: 'over',
    active: null,
    winner,
    story: { places, chart, awards },
  })
}

function summaryOf(players) {
  const standings = players.map(({ id, name, look }, i) => ({
    player: id,
    name,
    look,
    place: i + 1,
    reached: null,
    games: 12,
    wins: 1,
    points: 120 - 6 * i,
    votes: 24,
    rightVotes: i,
  }))
  const champions = players.slice(-1).map(({ id, name }) => ({ player: id, name }))
  const events = [
    { kind: 'casual', state: 'finished', champions },
    { kind: 'knockout', state: 'abandoned', champions: [] },
    { kind: 'knockout', state: 'finished', champions },
    { kind: 'casual', state: 'running', champions: [] },
  ].map((event, i) => ({ ...event, id: `e${i}`, games: 12 }))
  return { games: 48, events, standings, faces: [1161, 1203, 1148, 1190, 1175, 1112] }
}

/** Every screen of the TV at its fullest: the messages that bring it up, and the button that opens it. */
export function tvScenes(count: number, language: string, names?: string[]) {
  const players = samplePlayers(count, names).map((each) => ({
    ...each,
    table: 1,
    look: { ...each.look, call: 'doubt' },
  }))
  const room = (changes = {}, who = players) =>
    sampleRoom(who, { language, summary: summaryOf(players), ...changes })
  const join = {
    ...room().join,
    typed: '192.168.178.120:7777',
    wifi: { name: 'The Crooked Billet guest network', password: 'x'.repeat(40) },
  }
  const late = samplePlayers(count + 3, names)
    .slice(count)
    .map((each) => ({ ...each, table: 1 }))
  const jury = Object.fromEntries(
    samplePlayers(20).map(({ id }, i) => [id, i % 2 ? 'true' : 'bluff']),
  )
  const bidding = (changes = {}, view = {}) =>
    sampleGame('liars-dice', players, {
      active: star(players),
      clock: heldAt(1 - 6e-5),
      ...changes,
      public: {
        bids: bidsEndingWith(players, count * 5 - 1),
        rules: { ...dudo, direction: 'anticlockwise' },
        ...view,
      },
    })
  const exactCall = (preset, result) => {
    const rules = SPECS['liars-dice'].presets[preset]
    return liarsReveal(players, heldAt(0.9), {
      over: 0,
      dice: 4,
      rules,
      reveal: { call: 'exact', right: true, ...result },
    })
  }
  const offline = players.map((each) => ({ ...each, online: false }))
  const someOut = players.map(({ id }, i) => ({ player: id, dice: (i + 2) % 6 }))
  const lastRound = bidsEndingWith(players, count * 5 - 1).map((said, i) => ({
    said,
    held: i % 2 === 1,
  }))
  const requests = [41, 72].map((request) => ({ player: star(players), request, own: false }))
  const nextRound = (view) =>
    bidding({ lastRound }, { round: 2, bids: [], rolled: ['p1'], seats: someOut, ...view })

  return {
    lobby: { show: [room(), CLEARED], sees: '[data-join-qr]' },
    'lobby with Wi-Fi': { show: [room({ join, locked: true }, offline)], sees: '.wifi' },
    seating: { show: [room({ seating: [...new Set(['p1', star(players)])] })], sees: '.seating' },
    bidding: { show: [room({ join }, [...players, ...late]), bidding()], sees: '[data-standing]' },
    'seating in mid-game': { show: [room({ seating: ['p1'] })], sees: '.seating .brass' },
    offline: { show: [room({}, offline), bidding({ standIns: ['p1'] })], sees: '.choices' },
    paused: { show: [room(), bidding({ paused: true })], sees: '[data-clearing] .primary' },
    call: { show: [liarsReveal(players, heldAt(0.1), { jury })], sees: '[data-beat=call]' },
    count: { show: [liarsReveal(players, heldAt(0.35), { jury })], sees: '[data-beat=count]' },
    'wild bid': {
      show: [liarsReveal(players, heldAt(0.7), { over: 100 })],
      sees: '[data-beat=verdict]',
    },
    loss: { show: [liarsReveal(players, heldAt(0.9), { jury })], sees: '[data-beat=loss]' },
    recap: { show: [nextRound({})], sees: '[data-phase=play] .label' },
    palifico: { show: [nextRound({ palifico: true })], sees: '.opening.brass' },
    'true bid': { show: [liarsReveal(players, heldAt(0.9), { over: -2 })], sees: '.surplus' },
    'spot-on': {
      show: [exactCall('no-wilds', { losers: players.slice(1).map(({ id }) => id) })],
      sees: '.outcome',
    },
    calza: { show: [exactCall('dudo', { losers: [], gainers: ['p1'] })], sees: '.outcome.good' },
    'bash opening': {
      show: [sampleGame('bash', players, { active: star(players) })],
      sees: '.ladder',
    },
    'bash claim': {
      show: [bashTable(players, { score: 21, active: star(players), clock: heldAt(1 - 6e-5) })],
      sees: '[data-standing]',
    },
    'bash count': { show: [bashReveal(players, heldAt(0.35))], sees: '[data-thrown]' },
    'bash loss': {
      show: [{ ...bashReveal(players, heldAt(0.9)), jury }],
      sees: '[data-beat=loss]',
    },
    'give-up': { show: [bashReveal(players, heldAt(0.7), null)], sees: '[data-beat=verdict]' },
    winner: { show: [finished(players)], sees: '.moment' },
    results: { show: [room({ pace: 'instant' })], sees: '.awards' },
    summary: { press: '.next button', sees: '.tally' },
    removal: {
      show: [room({}, offline), bidding()],
      press: '.choices button:last-child',
      sees: '[role=alertdialog]',
    },
    reclaim: { show: [room({ requests }), bidding()], sees: '.banner .primary' },
    notice: {
      show: [
        room({
          desk: sampleDesk({
            notices: [
              { kind: 'set-aside', file: 'league.json.damaged-1766000000000', restored: true },
            ],
          }),
        }),
        CLEARED,
      ],
      sees: '[data-join-qr]',
    },
  }
}
