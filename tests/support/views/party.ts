import { SPECS } from '#shared/games/index'

const MINUTE = 60_000

/** Chips that add up to nothing, with the widest figures first. */
function chipsOf(players) {
  return Object.fromEntries(
    players.map(({ id }, i) => [id, (i % 2 ? -1 : 1) * Math.max(0, 12 - 3 * Math.floor(i / 2))]),
  )
}

/** A party in its fifth game of eight, with these players in the order of its standings. */
export function sampleParty(players, changes = {}) {
  const now = Date.now()
  const standings = players.map(({ id, name, look }, i) => ({
    ...{ player: id, name, look, place: i + 1, points: 104 - 3 * i, caught: 14 - (i % 14) },
    gained: { table: 10 - ((i * 5) % 9), predictions: (i + 2) % 3 },
  }))
  const twist = { dice: 1 }
  return {
    ...{ id: 'party', kind: 'party', stage: 'play', game: 5, games: 8, final: false, twist },
    lineup: { game: 'liars-dice', rules: { ...SPECS['liars-dice'].presets.classic, ...twist } },
    ...{ startedAt: now - 30 * MINUTE, bellAt: now + 15 * MINUTE, endsAt: now + 110 * MINUTE },
    ...{ startsAt: null, rung: false, ending: null, held: false },
    ...{ standings, champions: [], finale: null },
    ...changes,
  }
}

export const beforeGame = (players, changes = {}) =>
  sampleParty(players, { stage: 'between', startsAt: Date.now() + 90_000, ...changes })

/** The first player has won. `reveals` are the games whose reveals are its best moments. */
export function partyOver(players, reveals = []) {
  const [first, second] = players.map(({ id }) => id)
  const feat = { game: 'liars-dice', round: 12, said: { player: first, count: 38, face: 6 } }
  const awards = [
    { kind: 'boldest-bluff', player: first, ...feat },
    { kind: 'sharpest-call', player: second, ...feat },
    { kind: 'most-trustworthy', player: second, truths: 12, of: 14 },
    { kind: 'oracle', player: first, right: 31, of: 40 },
  ]
  const moments = reveals.map(({ game, public: view, payment }, i) => {
    return { game, number: i + 1, public: view, payment }
  })
  return sampleParty(players, {
    ...{ stage: 'over', game: 8, final: true, bellAt: null, endsAt: null },
    ...{ champions: [first], finale: { awards, moments } },
  })
}

/** The same game, played for chips. At a reveal, its loser pays. */
export function scored(game, changes = {}) {
  const { seats, reveal } = game.public
  const duel = reveal && [reveal.caller, (reveal.bid ?? reveal.claim).player]
  const payment = duel && {
    from: reveal.losers[0],
    to: duel.find((player) => player !== reveal.losers[0]),
    chips: 1,
    forfeit: false,
  }
  const chips = chipsOf(seats.map(({ player }) => ({ id: player })))
  return { ...game, payment, ...changes, public: { ...game.public, chips } }
}

export const sampleRecord = {
  ...{ nights: 12, titles: 3, caught: 88, caughtOut: 61 },
  season: {
    ...{ name: 'Winter at the Crown', place: 2, of: 14, points: 173, climbed: 2 },
    chasing: { name: 'Marguerite Dumas', by: 4 },
  },
}
