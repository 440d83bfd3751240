import { SPECS } from '#shared/games/index'
import { beforeGame, partyOver, sampleParty, scored } from './party'
import { sampleGame } from './samples'
import { bashReveal, liarsReveal } from './tv-reveal'
import { bidsEndingWith, heldAt, star } from './tv-samples'

const BASH = { game: 'bash', rules: { ...SPECS.bash.presets.classic, double21: true } }
const DOUBLE_21 = { lineup: BASH, twist: { double21: true }, game: 8, games: 10 }

const diceAt = (seats: number) => (seats <= 4 ? 5 : seats <= 6 ? 4 : seats <= 9 ? 3 : 2)
const others = (ring) => ring.slice(2).map(({ id }) => id)

function bidding(ring, changes = {}) {
  const dice = diceAt(ring.length)
  const seats = ring.map(({ id }) => ({ player: id, dice }))
  const bids = bidsEndingWith(ring, ring.length * dice - 1)
  const clock = heldAt(1 - 2e-5)
  const game = sampleGame('liars-dice', ring, { clock, public: { seats, bids, round: 4 } })
  return scored(game, { envelopes: others(ring), ...changes })
}

function claiming(ring, changes = {}) {
  const claim = { player: star(ring), score: 66, passed: false }
  const game = sampleGame('bash', ring, { public: { claim, claims: [claim], rules: BASH.rules } })
  return scored(game, { envelopes: others(ring), ...changes })
}

function revealed(ring, progress: number) {
  const predictions = Object.fromEntries(
    others(ring).map((id, i) => [id, i % 2 ? 'true' : 'bluff']),
  )
  return scored(liarsReveal(ring, heldAt(progress), { dice: diceAt(ring.length) }), { predictions })
}

function ringScenes({ players, room }) {
  const [left, right] = [players.slice(0, players.length / 2), players.slice(players.length / 2)]
  const party = (changes = {}) => room({ event: sampleParty(players, changes) })
  const second = { table: 2 }
  return {
    rings: {
      show: [party(), bidding(left), bidding(right, second)],
      sees: '.ring [data-standing]',
    },
    'ring call': { show: [revealed(left, 0.1)], sees: '.ring-reveal' },
    'ring verdict': { show: [revealed(left, 0.9)], sees: '.ring [data-verdict]' },
    'rings of Bash': {
      show: [party(DOUBLE_21), scored(bashReveal(left, heldAt(0.9))), claiming(right, second)],
      sees: '.ring [data-verdict]',
    },
    'rings paused': {
      show: [claiming(left, { paused: true }), claiming(right, { ...second, paused: true })],
      sees: '.halt',
    },
  }
}

export function partyScenes(full) {
  const { count, players, room } = full
  const party = (event) => room({ event })
  const champions = [{ name: players.at(-1).name, player: players.at(-1).id }]
  const rivalry = { player: star(players), rival: 'p1', times: 127 }
  const twists = { ones: 'plain', exact: 'spot-on' }
  const bothTwists = {
    game: 'liars-dice',
    rules: { ...SPECS['liars-dice'].presets.classic, ...twists },
  }
  const summary = {
    ...room().summary,
    events: [{ id: 'e1', kind: 'party', state: 'finished', games: 8, champions }],
  }
  const cleared = [1, 2].map((table) => ({ type: 'cleared', table }))

  return {
    'lobby of a known group': {
      show: [room({ memory: { champions, rivalry, streak: null }, summary }), ...cleared],
      sees: '[data-memory]',
    },
    'another TV': { press: '.start-row button:nth-of-type(2)', sees: '[data-tv-address]' },
    welcome: { show: [party(beforeGame(players, { game: 1, twist: {} }))], sees: '.welcome' },
    standings: {
      show: [
        party(beforeGame(players, { game: 11, games: 12, lineup: bothTwists, twist: twists })),
      ],
      sees: '.gains',
    },
    ...(count > 11 ? ringScenes(full) : {}),
    'scored table': {
      show: [cleared[1], party(sampleParty(players)), bidding(players)],
      sees: '.screen[data-phase=play] [data-bell]',
    },
    'scored reveal': { show: [revealed(players, 0.9)], sees: '[data-beat=loss]' },
    'last hand': {
      show: [
        party(sampleParty(players, { ...DOUBLE_21, rung: true })),
        claiming(players, { lastHand: true }),
      ],
      sees: '[data-bell] .call',
    },
    'party podium': { show: [party(partyOver(players, [revealed(players, 0)]))], sees: '.award' },
  }
}
