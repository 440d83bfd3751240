import { SPECS } from '#shared/games/index'
import { USUAL_TERMS } from '#shared/protocol/rounds'
import { wholeNight } from '#shared/rounds/timetable'
import { sampleParty, scored } from './party'
import { SAMPLE_PLAN, sampleDesk, sampleGame, samplePlayers, sampleRoom } from './samples'

const MINUTE = 60_000
const TEAM = 'Die Wilden Würfelmonster'
const PRIZE = 'Ein Meter Weißbier und eine große Brezel'
const REASON = 'Das Handy war leer, und der Wirt hat für die zweite Runde mitgewürfelt. Ehrlich!'
const prizes = { first: PRIZE, second: PRIZE, third: '', team: PRIZE, side: PRIZE }

/** The fullest that a plan can be. */
export const FULL_PLAN = { ...SAMPLE_PLAN, rounds: 10, breakMinutes: 10, start: '19:30', prizes }

/** What a room has of a night of Rounds in its second round, with the first player leading. */
export function sampleRounds(players, event = {}, rounds = {}) {
  const terms = { ...USUAL_TERMS, breakMinutes: 10, prizes }
  const lineup = { game: 'liars-dice', rules: SPECS['liars-dice'].presets.classic }
  const party = sampleParty(players, { kind: 'rounds', game: 2, games: 5, twist: {}, lineup })
  const standings = party.standings.map((line, i) => ({ ...line, points: 120 - (i >> 2) }))
  const teams = players
    .slice(0, 9)
    .map(({ id }, i) => ({ name: TEAM, members: [id], place: i + 1, score: 135 - i }))
  return {
    venue: true,
    event: { ...party, standings, ...event },
    rounds: {
      ...{ terms, rehearsal: false, doors: false, closed: false, held: false, finishBy: null },
      ...{ scored: 1, field: players.length, finalSeats: 6, teams, teamsFixed: true },
      ahead: wholeNight(terms)
        .slice(4)
        .map((slot, i) => ({ ...slot, at: Date.now() + 8 * i * MINUTE })),
      corrections: players
        .slice(0, 4)
        .map(({ id, name }) => ({ player: id, name, points: -12, reason: REASON })),
      ...{ featured: null, wins: [], ...rounds },
    },
  }
}

export function sampleWins(players) {
  return ['first', 'team', 'side'].map((prize, i) => ({
    ...{ prize, name: prize === 'team' ? TEAM : players[0].name, players: [players[0].id] },
    ...{ code: `WMW${i + 3}`, handed: i === 1 },
  }))
}

export const GAP = { stage: 'between', startsAt: Date.now() + 50 * MINUTE }
export const OVER = {
  stage: 'over',
  game: 5,
  final: true,
  champions: ['p1'],
  bellAt: null,
  endsAt: null,
}

/** Each moment of a night of Rounds, as the messages that a host is sent. */
export function roundsViews(count: number, changes: object = {}, names?) {
  const everyone = samplePlayers(count, names)
  const tables = Math.round(count / 5)
  const numbers = Array.from({ length: Math.min(tables, 24) }, (_, i) => i + 1)
  const at = (table: number) => everyone.filter((_, i) => (i % tables) + 1 === table)
  const slides = [
    { id: 'text', text: 'Die Küche schließt um neun. '.repeat(5) },
    { id: 'picture', picture: '/logo' },
  ]
  const cleared = numbers.map((table) => ({ type: 'cleared', table }))

  function room(event, rounds, entryOf = (_i: number) => 'seated') {
    const players = everyone.map((player, i) => ({
      ...player,
      table: (i % tables) + 1,
      entry: entryOf(i),
      online: i !== 1,
    }))
    const desk = sampleDesk()
    const preferences = { ...desk.preferences, plan: FULL_PLAN, knockout: false }
    return sampleRoom(players, {
      ...{ plan: FULL_PLAN, slides, desk: { ...desk, preferences }, venue: true },
      ...(event && sampleRounds(everyone, event, rounds)),
      ...changes,
    })
  }

  function game(table: number, players = at(table)) {
    const bids = [{ player: players[1].id, count: 12, face: 5 }]
    return scored(sampleGame('liars-dice', players, { table, public: { round: 14, bids } }))
  }

  const final = { game: 5, final: true }
  return {
    planned: [room(null, null, () => null), ...cleared],
    doors: [room({ ...GAP, game: 1 }, { doors: true, scored: 0 }), ...cleared],
    opening: [
      room({ game: 1, standings: [] }, { scored: 0, rehearsal: true }),
      ...numbers.map((it) => game(it)),
    ],
    playing: [room({}, {}), ...numbers.map((it) => game(it))],
    drawn: [room(GAP, {}, (i) => (i % 5 < 2 ? 'seated' : 'called')), ...cleared],
    break: [room({ ...GAP, stage: 'break', game: 3 }, { scored: 2 }), ...cleared],
    held: [
      room({ ...GAP, ...final }, { held: true, ahead: [] }, (i) => (i < 6 ? 'called' : 'out')),
      ...cleared,
    ],
    final: [room({ stage: 'final', ...final }, { ahead: [] }), game(1, everyone.slice(0, 6))],
    over: [room(OVER, { wins: sampleWins(everyone) }), ...cleared],
  }
}

export function sampleBoard(name: string) {
  const lines = (names) =>
    names.map((each, i) => ({ name: each, place: i + 1, points: 512 - i, nights: 12, titles: 1 }))
  const standings = lines(samplePlayers(10).map((it) => it.name))
  return {
    season: { id: 's1', name, startedAt: 0, best: 8 },
    standings,
    teams: lines(Array(10).fill(TEAM)),
  }
}
