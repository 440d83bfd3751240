import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { gameOf } from '#main/engine/games/index'
import { GAME_IDS, specOf } from '#shared/games/index'
import { scoredLineup } from '#shared/games/lineup'
import { stillIn } from '#shared/games/spec'
import { isRefusal } from '#shared/refusals'
import { seeded } from '../support/random'

/** Every action that a client might send, sensible or not. */
const PROBES = {
  'liars-dice': [
    ...['roll', 'challenge', 'exact'].map((type) => ({ type })),
    ...[-1, 0, 1, 2, 2.5, 3, 5, 8, 21, 100, 101].flatMap((count) =>
      [0, 1, 2, 4, 6, 7].map((face) => ({ type: 'bid', count, face })),
    ),
  ],
  bash: [
    ...['clear', 'roll', 'challenge', 'give-up'].map((type) => ({ type })),
    ...[0, 12, 21, 31, 34, 43, 65, 11, 66, 77].flatMap((score) =>
      ['announce', 'pass'].map((type) => ({ type, score })),
    ),
  ],
}

/** The same state with every die that `player` cannot see thrown again. */
const REDEAL = {
  'liars-dice': (state, player, redo) => ({
    ...state,
    hands: Object.fromEntries(
      Object.entries(state.hands).map(([owner, hand]) => [
        owner,
        owner === player ? hand : redo(hand),
      ]),
    ),
  }),
  bash: (state, player, redo) =>
    state.cup && state.cup.thrower !== player
      ? { ...state, cup: { ...state.cup, hand: redo(state.cup.hand) } }
      : state,
}

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(freeze)
  return Object.freeze(value)
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id)
  const spec = specOf(id)
  const seatOf = (state, player) => ({
    player,
    active: (game.status(state) as any).active ?? null,
    hand: game.privateView(state, player),
    public: game.publicView(state),
  })

  /** The next hand of a scored game, after this one's payment. */
  function afterPayment(view, ring) {
    const { from, to, chips: paid } = game.debt(view)
    const chips = { ...view.chips, [from]: view.chips[from] - paid, [to]: view.chips[to] + paid }
    return game.scoredHand({
      ...view,
      round: view.round + 1,
      ring,
      opener: view.reveal.caller,
      chips,
    })
  }

  /**
   * Random legal play, on and off turn, to the end, or through so many `hands` of a scored game.
   * `through` sees each state and may replace it.
   */
  function playOut({ rules, size, seed, hands = 0 }, through = (state) => state) {
    const [dice, choose] = [seeded(seed), seeded(seed + 1)]
    const players = Array.from({ length: size }, (_, seat) => `p${seat}`)
    const chips = Object.fromEntries(players.map((player) => [player, 0]))
    let state = hands
      ? game.scoredHand({ rules, round: 1, ring: players, opener: 'p0', chips })
      : game.setup(players, rules, dice)
    for (let moves = 0; moves < 20_000; moves++) {
      state = through(freeze(state))
      const { phase, active } = game.status(state) as any
      const view = game.publicView(state)
      if (phase === 'over' || (hands && view.round > hands)) return state
      if (phase === 'reveal') {
        state = hands ? afterPayment(view, players) : game.nextRound(state, players)
        continue
      }
      const player = choose(4) ? active : players[choose(size)]
      const actions = spec.legalActions(seatOf(state, player))
      if (player === active) expect(actions.length).toBeGreaterThan(0)
      // Kinds are drawn evenly, or a hundred possible bids would crowd out every call.
      const kinds = [...new Set(actions.map((action) => action.type))]
      const kind = kinds[choose(kinds.length)]
      const choices = actions.filter((action) => action.type === kind)
      if (kind) state = game.apply(state, player, choices[choose(choices.length)], dice)
      expect(isRefusal(state)).toBe(false)
    }
    throw new Error('The game did not end')
  }

  const switches = Object.entries(spec.switches).map(([name, values]) => [
    name,
    fc.constantFrom(...values),
  ])
  const anyRules = fc.oneof(
    fc.constantFrom(...Object.values(spec.presets)),
    fc.record(Object.fromEntries(switches)),
  )

  function forAnyClassicGame(numRuns, largest, check) {
    const games = fc.record({
      rules: anyRules,
      size: fc.integer({ min: 2, max: largest }),
      seed: fc.nat(),
    })
    fc.assert(
      fc.property(games, (each) => void check(each)),
      { seed: 7, numRuns },
    )
  }

  function forAnyScoredGame(largest, check) {
    spec.scored.twists.forEach((twist, seed) => {
      for (const size of new Set([2, 3, largest]))
        check({ rules: scoredLineup(id, size, twist).rules, size, seed, hands: 4 })
    })
  }

  function forAnyGame(numRuns, largest, check) {
    forAnyClassicGame(numRuns, largest, check)
    forAnyScoredGame(largest, check)
  }

  const endsWithOneWinner = (each) =>
    expect(stillIn(spec.seats(game.publicView(playOut(each))))).toHaveLength(1)

  test.each(Object.keys(spec.presets))('%s ends with one winner at every table size', (preset) => {
    for (let size = 2; size <= 20; size++)
      endsWithOneWinner({ rules: spec.presets[preset], size, seed: size })
  })

  test('any mix of house rules ends with one winner, and never mutates a state', () => {
    forAnyClassicGame(120, 20, endsWithOneWinner)
  })

  test('in a scored game no stake falls, and the one loser of a hand pays the other side of it', () => {
    forAnyScoredGame(20, (each) =>
      playOut({ ...each, hands: 30 }, (state) => {
        const view = game.publicView(state)
        const debt = game.debt(view)
        expect(spec.seats(view).map(({ stake }) => stake)).toEqual(
          Array(each.size).fill(each.rules[spec.stake]),
        )
        expect(debt && [debt.from]).toEqual(view.reveal && view.reveal.losers)
        if (debt)
          expect([debt.from, debt.to].sort()).toEqual(
            [view.reveal.caller, spec.standing(view).player].sort(),
          )
        return state
      }),
    )
  })

  test('whoever knows all the dice that a bid or claim is about may not predict it', () => {
    forAnyGame(20, 5, (each) =>
      playOut(each, (state) => {
        const view = game.publicView(state)
        if (!spec.standing(view) || view.reveal) return state
        const seers = view.seats
          .map(({ player }) => player)
          .filter((it) => game.privateView(state, it))
        const barred = [spec.standing(view).player, ...(game.unordered ? [] : seers)]
        expect(new Set(spec.insiders(view))).toEqual(new Set(barred))
        return state
      }),
    )
  })

  test('the ranking holds each player who is still in once, and the status agrees with the view', () => {
    forAnyGame(20, 6, (each) =>
      playOut(each, (state) => {
        const view = game.publicView(state)
        const playing = stillIn(spec.seats(view)).map((seat) => seat.player)
        expect(game.ranking(state).flat().sort()).toEqual(playing.sort())
        expect(game.status(state).phase === 'reveal').toBe(view.reveal !== null)
        return state
      }),
    )
  })

  test('apply accepts exactly the legal actions', () => {
    forAnyGame(30, 4, (each) =>
      playOut(each, (state) => {
        for (const { player } of game.publicView(state).seats) {
          const legal = spec.legalActions(seatOf(state, player))
          const listed = new Set(legal.map((action) => JSON.stringify(action)))
          const wrong = [...PROBES[id], ...legal].filter((action) => {
            const next = game.apply(state, player, action, () => 0)
            return (!isRefusal(next) && next !== state) !== listed.has(JSON.stringify(action))
          })
          expect(wrong).toEqual([])
        }
        return state
      }),
    )
  })

  test('state survives JSON, and the same rolls and actions give the same game', () => {
    forAnyGame(30, 8, (each) => {
      const [direct, copied] = [[], []]
      playOut(each, (state) => (direct.push(JSON.stringify(state)), state))
      playOut(each, (state) => (copied.push(JSON.stringify(state)), JSON.parse(copied.at(-1))))
      expect(copied).toEqual(direct)
    })
  })

  test("dice that a seat cannot see change neither its view, its refusals nor the TV's view", () => {
    const redo = (hand) => hand.map((die) => (die % 6) + 1)
    const perceived = (state, player) =>
      JSON.stringify([
        seatOf(state, player),
        PROBES[id].map((action) => (game.apply(state, player, action, () => 0) as any).refused),
      ])
    let redealt = 0
    forAnyGame(25, 4, (each) =>
      playOut(each, (state) => {
        if (game.status(state).phase !== 'play') return state
        for (const player of ['tv', 'p0', 'p1']) {
          const other = REDEAL[id](state, player, redo)
          if (JSON.stringify(other) !== JSON.stringify(state)) redealt++
          expect(perceived(other, player)).toBe(perceived(state, player))
        }
        return state
      }),
    )
    expect(redealt).toBeGreaterThan(100)
  })
})
