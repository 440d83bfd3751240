import { SPECS } from '#shared/games/index'
import { sampleGame, samplePlayers, sampleRoom } from './samples'

const { dudo } = SPECS['liars-dice'].presets
const EVERY_BASH_RULE = { ...SPECS.bash.presets.mia, lives: 6, ties: true, truth: 'exact' }

/** A reveal so long that it stands still at this share of its length. */
export const heldAt = (progress: number) => ({ total: 1e9, left: (1 - progress) * 1e9 })

/** The widest name, or failing that the last, goes wherever a name is given in full. */
export const star = (players) => (players[5] ?? players.at(-1)).id

export function bidsEndingWith(players, count: number) {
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

export function bashTable(players, changes) {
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

/** A room at its fullest, and the views that most scenes start from. */
export function fullRoom(count: number, language: string, names?: string[]) {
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
  const offline = players.map((each) => ({ ...each, online: false }))
  return { count, names, players, offline, room, join, bidding }
}
