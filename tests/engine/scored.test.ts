import { describe, expect, test } from 'vitest'
import { tablePoints } from '#main/engine/results/points'
import { scoredLineup } from '#shared/games/lineup'
import { startNight } from '../support/night'
import { INTERLUDE, MINUTE, openParty, startParty } from '../support/party'
import { bid, challenge, roll } from '../support/rounds'

const byName = (numbers: number[]) => Object.fromEntries(numbers.map((n, nth) => [`p${nth}`, n]))

test.each([
  { chips: [3, 0, 0, -1, -2], points: [10, 7, 7, 4, 2] },
  { chips: [2, 2, -1, -3], points: [9, 9, 5, 2] },
  { chips: [0, 0, 0], points: [6, 6, 6] },
  { chips: [-4], points: [6] },
  // 6.5 and 5.5, which round up.
  { chips: [1, 1, 1, 1, 1, 1, 1, 1, 0], points: [7, 7, 7, 7, 7, 7, 7, 7, 2] },
  { chips: [1, 0, 0, 0, 0, 0, 0, 0, 0], points: [10, 6, 6, 6, 6, 6, 6, 6, 6] },
])('chips $chips give table points $points', ({ chips, points }) => {
  expect(tablePoints(byName(chips))).toEqual(byName(points))
})

test('Liar’s Dice deals 5 dice at up to 4 seats, 4 up to 6, 3 up to 9, and else 2', () => {
  const dice = [2, 4, 5, 6, 7, 9, 10, 20].map(
    (n) => (scoredLineup('liars-dice', n).rules as any).dice,
  )
  expect(dice).toEqual([5, 5, 4, 4, 3, 3, 2, 2])
})

test('classic play has no chips, payment or points', () => {
  const { host, playUntil } = startNight(['Ann', 'Bob'])
  host('start', { game: 'bash' })
  expect(playUntil('reveal')).toMatchObject({ public: { chips: null }, payment: null })
  expect(playUntil('over')).toMatchObject({ public: { chips: null }, points: null })
})

describe('a hand', () => {
  test.each([1, 2])(
    'in game %i, the loser pays the winner once the reveal ends, and the challenger opens',
    async (number) => {
      const { game, host, speak, call, skipTo } = await startParty(4)
      skipTo(number)
      const { seats } = game().public
      const [speaker, caller] = [speak(true), call()]

      expect(game()).toMatchObject({
        public: { chips: { [speaker]: 0, [caller]: 0 }, reveal: { losers: [caller] } },
        payment: { from: caller, to: speaker, chips: 1, forfeit: false },
      })
      host('skip')
      expect(game()).toMatchObject({
        active: caller,
        public: { seats, round: 2, chips: { [speaker]: 1, [caller]: -1 } },
      })
    },
  )

  test('a right spot-on takes 2 from the bidder alone, and a wrong one pays the bidder 1', async () => {
    const { game, host, act, ring, speak, call, skipTo } = await startParty(4, { minutes: 120 })
    skipTo(7)
    for (const player of ring()) act(player, roll)
    const dice = ring().flatMap((player) => game(1, player).private[player].hand)
    const bidder = game().active
    act(bidder, bid(dice.filter((die) => die === 1 || die === 3).length, 3))
    const caller = call(1, { type: 'exact' })
    expect(game().public.reveal.losers).toEqual([bidder])
    host('skip')
    expect(game()).toMatchObject({
      active: caller,
      public: { chips: { [bidder]: -2, [caller]: 2 } },
    })

    speak(false)
    const wrong = call(1, { type: 'exact' })
    host('skip')
    expect(game()).toMatchObject({ active: wrong, public: { chips: { [caller]: 3, [wrong]: -1 } } })
  })

  test('under double 21, giving up is always allowed and pays 1, and a wrong challenge of 21 pays 2', async () => {
    const { game, host, speak, call, skipTo } = await startParty(2, { minutes: 120 })
    skipTo(8)
    for (let round = 0; round < 3; round++) {
      const [announcer, quitter] = [speak(false), call(1, { type: 'give-up' })]
      expect(game().payment).toMatchObject({ from: quitter, to: announcer, chips: 1 })
      host('skip')
      expect(game()).toMatchObject({
        active: quitter,
        public: { seats: [{ lives: 2 }, { lives: 2 }] },
      })
    }
    do {
      host('skip')
      speak(false)
      call()
    } while (game().public.reveal.right)
    expect(game().payment).toMatchObject({ from: game().public.reveal.caller, chips: 2 })
  })
})

describe('the bell', () => {
  test('ends the game after the hand in play, whose reveal is a big one', async () => {
    const { game, host, hand, speak, call, waitUntil, bell } = await startParty(3)
    for (const truth of [true, false, false]) hand(truth)
    await waitUntil(bell() - 1)
    expect(game().lastHand).toBe(false)
    await waitUntil(bell())
    expect(game()).toMatchObject({ phase: 'play', lastHand: true })

    const [leader] = [speak(true), call()]
    expect(game().tier).toBe('big')
    host('skip')
    expect(game()).toMatchObject({
      phase: 'over',
      winner: leader,
      public: { chips: { [leader]: 3 } },
    })
    expect(game().points[leader]).toBe(10)
  })

  test('waits until everyone has bid, and a tie in chips has no winner', async () => {
    const { game, hand, waitUntil, bell } = await startParty(3)
    await waitUntil(bell())
    for (const phase of ['play', 'play', 'over']) {
      expect(game().lastHand).toBe(false)
      hand(false)
      expect(game().phase).toBe(phase)
    }
    expect(game().winner).toBeNull()
    expect(Object.values(game().points)).toEqual([6, 6, 6])
  })
})

describe('the turn timer', () => {
  test('is 30 s, and 15 s for turns that begin within 2 minutes of the bell', async () => {
    const { game, host, speak, waitUntil, bell } = await startParty(3, { timed: true })
    expect(game().clock.total).toBe(30_000)
    host('configure', { turnTimer: 0 })
    await waitUntil(bell() - 125)
    host('configure', { turnTimer: null })
    await waitUntil(bell() - 115)
    expect(game().clock).toEqual({ total: 30_000, left: 20_000 })
    speak(true)
    expect(game().clock.total).toBe(15_000)
    host('configure', { turnTimer: 60 })
    expect(game().clock.total).toBe(60_000)
  })

  test('starts again at each step of a Bash turn, and a hand-over adds 10 s', async () => {
    const { game, act, clock, skipTo } = await startParty([['Ann', 'Bob']], { timed: true })
    skipTo(2)
    expect(game().clock).toEqual({ total: 40_000, left: 40_000 })
    for (const type of ['clear', 'roll']) {
      await clock.advance(20_000)
      act(game().active, { type })
      expect(game().clock).toEqual({ total: 30_000, left: 30_000 })
    }
  })
})

describe('absence', () => {
  /** Everyone else bids low or challenges, until this player's timer has run out. */
  async function timeOut({ game, host, clock, speak, call }, player: string) {
    while (game().active !== player) {
      if (game().phase === 'reveal') host('skip')
      else if (game().public.bids.length > 0) call()
      else speak(true)
    }
    await clock.advance(game().clock.left)
    const { turn } = game()
    while (game().turn === turn) await clock.advance(500)
  }

  test('two timeouts running mark a player away, until they check in', async () => {
    const party = await startParty(3, { timed: true })
    const { game, guest } = party
    const player = game().active
    await timeOut(party, player)
    guest(player, 'check-in')
    await timeOut(party, player)
    expect(game().standIns).toEqual([])
    await timeOut(party, player)
    expect(game().standIns).toEqual([player])
    guest(player, 'check-in')
    expect(game().standIns).toEqual([])
  })

  test('a stand-in’s move wins nothing, and its loser still pays', async () => {
    const { game, host, clock, speak } = await startParty(3)
    const bluffer = speak(false)
    const away = game().active
    host('stand-in', { player: away, on: true })
    while (game().phase === 'play') await clock.advance(500)
    expect(game().payment).toEqual({ from: bluffer, to: away, chips: 1, forfeit: true })
    host('skip')
    expect(game().public.chips).toMatchObject({ [bluffer]: -1, [away]: 0 })
  })

  test.each([
    { seconds: 199, scores: true },
    { seconds: 201, scores: false },
  ])(
    'away for $seconds of the 400 s to the bell, a player scores: $scores',
    async ({ seconds, scores }) => {
      const { game, host, guest, clock, ring, waitUntil, bell } = await startParty(4)
      const away = ring().find((player) => player !== game().active)
      host('stand-in', { player: away, on: true })
      await clock.advance(seconds * 1000)
      guest(away, 'check-in')
      await waitUntil(bell() + 300)
      host('end')
      expect(game().points[away]).toBe(scores ? 6 : 0)
    },
  )

  test('a leaver’s seat goes after the hand, and they score 0 and are nobody’s rival', async () => {
    const { game, host, guest, ring, hand, speak, call } = await startParty(4)
    const { speaker: leaver, caller: loser } = hand(true)
    guest(leaver, 'leave')
    speak(true)
    const second = call()
    expect(ring()).toContain(leaver)
    host('skip')
    expect(ring()).not.toContain(leaver)

    host('end')
    expect(game().points).toMatchObject({ [leaver]: 0, [loser]: 8, [second]: 2 })
    expect(game().winner).toBeNull()
  })

  test('a table down to one player ends, and the lone scorer gets 6', async () => {
    const { game, guest, ids } = await startParty(['Ann', 'Bob'])
    guest(ids.Bob, 'leave')
    expect(game()).toMatchObject({ phase: 'over', points: { [ids.Ann]: 6, [ids.Bob]: 0 } })
  })

  test('the host’s End voids the hand in play and scores the chips', async () => {
    const { game, host, act, hand, speak } = await startParty(2)
    const { speaker, caller } = hand(true)
    speak(false)
    host('end')
    expect(game()).toMatchObject({ winner: null, points: { [speaker]: 10, [caller]: 2 } })
    expect(act(speaker, challenge)).toBe('no-game')
  })
})

test('at instant pace there is no interlude, and a table of robots takes a second a hand', async () => {
  const evening = startNight()
  evening.host('configure', { pace: 'instant' })
  for (const level of ['rookie', 'regular']) evening.host('add-bot', { level })
  evening.host('party', { minutes: 10 })
  await expect.poll(() => evening.night.tables.get(1) && evening.game().phase).toBe('reveal')
  expect(evening.game()).toMatchObject({ clock: { total: 1000 }, public: { round: 1 } })
  evening.engine.stop()
})

test('a pause stops the interlude and the bell', async () => {
  const { host, clock, event, bell } = openParty(8)
  host('pause', { on: true })
  await clock.advance(5 * MINUTE)
  expect(event()).toMatchObject({ stage: 'between', bellAt: null })
  host('pause', { on: false })
  await clock.advance(INTERLUDE)
  expect({ stage: event().stage, bell: bell() }).toEqual({ stage: 'play', bell: 420 + 300 })
})
