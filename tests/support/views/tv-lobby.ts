import { seeded } from '../random'
import { sampleDesk, sampleGame } from './samples'
import { star } from './tv-samples'

const CLEARED = { type: 'cleared', table: 1 }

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

function stopped(players) {
  const game = finished(players)
  return { ...game, winner: null, story: { ...game.story, places: [], stopped: true } }
}

export function lobbyScenes({ players, offline, room, join, bidding }) {
  return {
    lobby: { show: [room(), CLEARED], sees: '[data-join-qr]' },
    'lobby with Wi-Fi': { show: [room({ join, locked: true }, offline)], sees: '.wifi' },
    'lobby with an announcement': {
      show: [room({ announcement: 'Last orders at the bar' })],
      sees: '.announcement',
    },
    seating: { show: [room({ seating: [...new Set(['p1', star(players)])] })], sees: '.seating' },
    'seating in mid-game': {
      show: [bidding(), room({ seating: ['p1'] })],
      sees: '.seating .brass',
    },
    podium: { show: [room(), finished(players)], sees: '.award' },
    scorecard: { press: '.runners-up button', sees: '.chart' },
    summary: { press: '.next button:nth-of-type(2)', sees: '.tally' },
    'no winner': { show: [stopped(players)], sees: '.huddle' },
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
