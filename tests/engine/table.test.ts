import { describe, expect, test } from 'vitest'
import { startNight } from '../support/night'
import { bid, challenge, roll } from '../support/rounds'

function playing(names = ['Ann', 'Bob', 'Cy'], start = {}) {
  const night = startNight(names)
  night.host('start', { game: 'liars-dice', ...start })
  /** The player on turn rolls, then does this. */
  const move = (action) => {
    const { active } = night.game()
    night.act(active, roll)
    expect(night.act(active, action)).toBeNull()
    return active
  }
  return { ...night, move, seats: () => night.game().public.seats }
}

describe('turns', () => {
  test('rise with each move, round and game, but not with a roll', () => {
    const { game, act, move, host, guest, ids, playUntil } = playing()
    const { turn } = game()
    expect(guest(ids.Ann, 'act', { turn: -5, action: roll })).toBeNull()
    expect(game().turn).toBe(turn)
    move(bid(1, 2))
    expect(guest(game().active, 'act', { turn, action: challenge })).toBe('stale')
    expect(act(game().active, { type: 'clear' })).toBe('not-in-rules')
    const last = playUntil('over').turn
    host('new-night')
    for (const level of ['rookie', 'rookie']) host('add-bot', { level })
    host('start', { game: 'bash' })
    expect(game().turn).toBeGreaterThan(last)
  })

  test('the first calza counts, and a late one costs nothing', () => {
    const { game, move, guest, act, host, ids, seats } = playing(undefined, { preset: 'dudo' })
    const bidder = move(bid(15, 6))
    const [first, second] = Object.values(ids).filter((id) => id !== bidder)
    const { turn } = game()
    for (const player of [first, second]) act(player, roll)
    expect(
      [first, second].map((id) => guest(id, 'act', { turn, action: { type: 'exact' } })),
    ).toEqual([null, 'stale'])
    host('skip')
    expect(seats().filter((seat) => seat.dice < 5)).toEqual([{ player: first, dice: 4 }])
  })
})

describe('pace', () => {
  test.each([
    { pace: 'relaxed', tier: 'routine', count: 1, length: 5100 },
    { pace: 'relaxed', tier: 'big', count: 15, length: 9000 },
    { pace: 'brisk', tier: 'routine', count: 1, length: 3400 },
    { pace: 'brisk', tier: 'big', count: 15, length: 6000 },
  ])('a $pace $tier reveal lasts $length ms and scores nothing until it ends', async (reveal) => {
    const { pace, tier, count, length } = reveal
    const { host, move, clock, game, room } = playing()
    host('configure', { pace })
    move(bid(count, 6))
    move(challenge)
    expect(game().tier).toBe(tier)
    await clock.advance(length - 1)
    expect(game().phase).toBe('reveal')
    expect(game().clock).toEqual({ total: length, left: 1 })
    expect(room().summary.faces).toEqual([0, 0, 0, 0, 0, 0])
    await clock.advance(1)
    expect(game().phase).toBe('play')
    expect(room().summary.faces.reduce((a, b) => a + b)).toBe(15)
  })

  test('a pause holds the clock and refuses moves', async () => {
    const { host, playUntil, clock, game, act } = playing()
    const { total } = playUntil('reveal').clock
    await clock.advance(3000)
    host('pause', { on: true })
    await clock.advance(60_000)
    expect(game()).toMatchObject({ phase: 'reveal', paused: true, clock: { left: total - 3000 } })
    host('skip')
    expect(act(game().active, roll)).toBe('paused')
    host('pause', { on: false })
    expect(act(game().active, roll)).toBeNull()
  })

  test('nothing happens to a table that is left alone for 15 minutes', async () => {
    const { clock, game } = playing()
    const before = game()
    await clock.advance(15 * 60_000)
    expect(game()).toEqual(before)
  })

  test.each(['liars-dice', 'bash'])(
    'in %s the turn timer makes one whole move, and no more',
    async (id) => {
      const { host, clock, game } = playing(undefined, { game: id })
      host('configure', { turnTimer: 15 })
      const { active, turn } = game()
      await clock.advance(14_999)
      expect(game().turn).toBe(turn)
      await clock.advance(5000)
      const said = game().public.claim ?? game().public.bids[0]
      expect(said.player).toEqual(active)
      expect(game().active === active).toBe(false)
      expect(game().clock.total).toBe(15_000)
      expect(game().standIns).toEqual([])
    },
  )

  test("Clear and a shake do not restart Bash's turn timer", async () => {
    const { host, clock, game, act } = playing(undefined, { game: 'bash' })
    host('configure', { turnTimer: 30 })
    await clock.advance(10_000)
    act(game().active, { type: 'clear' })
    expect(game().clock.left).toBe(20_000)
  })

  test.each(['liars-dice', 'bash'])(
    'computer players take their time, and finish %s',
    async (id) => {
      const { host, clock, game } = startNight()
      for (const level of ['rookie', 'regular', 'regular']) host('add-bot', { level })
      host('start', { game: id })
      const { turn } = game()
      await clock.advance(1500)
      expect(game().turn).toBe(turn)
      await clock.advance(30 * 60_000)
      expect(game().winner).not.toBeNull()
    },
  )
})

describe('coming and going', () => {
  test('a latecomer watches, and is seated in the next game', () => {
    const { join, seats, act, ids, playUntil, host } = playing()
    join('Di')
    expect(seats().length).toBe(3)
    expect(act(ids.Di, roll)).toBe('not-playing')
    playUntil('over')
    host('start', { game: 'bash' })
    expect(seats()).toHaveLength(4)
  })

  test("a stand-in finishes a leaver's round, their dice count, and then the seat goes", async () => {
    const { host, game, clock, move, seats, room } = playing()
    const leaver = game().active
    host('remove', { player: leaver })
    expect(game().standIns).toEqual([leaver])
    expect(room().others.map(({ id }) => id)).toEqual([leaver])
    await clock.advance(10_000)
    move(challenge)
    expect(game().public.reveal.hands[leaver]).toHaveLength(5)
    host('skip')
    expect(seats().map((seat) => seat.player)).not.toContain(leaver)
  })

  test.each(['play', 'reveal'])(
    'when one of the last two goes during %s, the other wins at once',
    (phase) => {
      const { host, game, ids, playUntil } = playing(['Ann', 'Bob'], { rules: { dice: 1 } })
      const stayer = playUntil(phase).public.reveal?.losers[0] ?? ids.Ann
      const leaver = stayer === ids.Ann ? ids.Bob : ids.Ann
      host('remove', { player: leaver })
      expect(game()).toMatchObject({
        phase: 'over',
        winner: stayer,
        story: { places: [[stayer]] },
      })
    },
  )

  test('a stand-in plays until the guest is back', async () => {
    const { host, guest, game, clock } = playing()
    const away = game().active
    host('stand-in', { player: away, on: true })
    await clock.advance(10_000)
    expect(game().public.bids[0].player).toEqual(away)
    expect(game().standIns).toEqual([away])
    guest(away, 'check-in')
    expect(game().standIns).toEqual([])
  })

  test('a game that the host ends has no winner, scores nothing and keeps no dice', () => {
    const { host, game, move, room, engine } = playing()
    move(bid(1, 2))
    expect(host('start', { game: 'bash' })).toBe('game-running')
    expect(host('lobby')).toBe('game-running')
    expect(host('end')).toBeNull()
    expect(game().phase).toBe('over')
    expect(game().winner).toBeNull()
    expect(room().summary.games).toBe(0)
    expect(JSON.stringify(engine.snapshot())).not.toContain('hands')
  })
})

describe('the jury', () => {
  test('only votes on the challenged bid are opened, and they score when the reveal ends', () => {
    const { join, guest, game, move, ids, host, room } = playing()
    for (const name of ['Di', 'Ed']) join(name)
    const vote = (name, says) => guest(ids[name], 'vote', { turn: game().turn, says })
    expect(vote('Di', 'true')).toBe('nothing-to-challenge')
    move(bid(1, 2))
    expect(vote('Ann', 'true')).toBe('not-on-jury')
    expect(vote('Ed', 'true')).toBeNull()
    move(bid(15, 6))
    vote('Di', 'bluff')
    expect(game().jury).toBeNull()
    expect(game().votes).toBeUndefined()
    expect(game(1, ids.Di).votes).toEqual({ [ids.Di]: 'bluff' })
    move(challenge)
    expect(game().jury).toEqual({ [ids.Di]: 'bluff' })
    expect(room().summary.standings).toEqual([])
    host('skip')
    expect(room().summary.standings).toMatchObject([{ name: 'Di', votes: 1, rightVotes: 1 }])
  })
})

describe('the story', () => {
  test('places, the chart and the running score agree, across both games', () => {
    const { playUntil, room, host } = playing(undefined, { rules: { dice: 2 } })
    const { story, winner } = playUntil('over')
    expect(story.places.map((place) => place.length)).toEqual([1, 1, 1])
    expect(story.chart[story.places[2][0]]).toSatisfy((dice) => dice[0] === 2 && dice.at(-2) === 0)
    expect(room().summary.standings[0]).toMatchObject({
      player: winner,
      place: 1,
      wins: 1,
      points: 2,
    })
    host('start', { game: 'bash' })
    playUntil('over')
    expect(room().summary.standings.map(({ games }) => games)).toEqual([2, 2, 2])
  })

  test('a bluff that got away is the boldest, and the call that caught one the sharpest', () => {
    const { move, host, game } = playing()
    const honest = move(bid(1, 2))
    const bold = move(bid(14, 6))
    move(bid(15, 6))
    const sharp = move(challenge)
    host('skip')
    host('end')
    expect(game().story.awards).toMatchObject([
      { kind: 'boldest-bluff', player: bold, said: { count: 14 } },
      { kind: 'sharpest-call', player: sharp, said: { count: 15 } },
      { kind: 'most-trustworthy', player: honest, truths: 1, of: 1 },
    ])
  })

  test('believed Bash throws feed neither the awards nor the tally', () => {
    const { game, act, host, room } = playing(undefined, { game: 'bash' })
    const [, caught] = [66, 21].map((score) => {
      const { active } = game()
      for (const action of [{ type: 'clear' }, roll, { type: 'announce', score }])
        act(active, action)
      return active
    })
    act(game().active, challenge)
    host('skip')
    host('end')
    expect(game().story.awards[0]).toMatchObject({
      kind: 'boldest-bluff',
      player: caught,
      said: { score: 21 },
    })
    expect(room().summary.faces.reduce((a, b) => a + b)).toBe(2)
  })
})
