import { describe, expect, test } from 'vitest'
import { drawRings } from '#main/engine/formats/party/rings'
import { finalRing } from '#main/engine/formats/timed'
import { partyStandings } from '#main/engine/formats/party/standings'
import { nextSlot, plannedGames } from '#main/engine/formats/party/timetable'
import { simulateParty } from '../../tools/simulate/party'
import { meetTarget } from '../../tools/simulate/targets'
import { MINUTE, openParty, startParty } from '../support/party'
import { seeded } from '../support/random'

describe('the timetable', () => {
  test('plans 6, 8 and 10 games for 30, 60 and 120 minutes', () => {
    expect([10, 30, 60, 120, 180].map(plannedGames)).toEqual([2, 6, 8, 10, 12])
  })

  test('8 players and 60 minutes: bells at 7:00, at 14:40 after an end at 7:42, and the final’s at 59:30', async () => {
    const { host, event, bell, waitUntil, skipTo } = openParty(8)
    expect(event()).toMatchObject({ kind: 'party', stage: 'between', game: 1, games: 8 })
    expect(bell()).toBe(7 * 60)
    await waitUntil(7 * 60 + 42)
    host('end')
    expect(bell()).toBe(14 * 60 + 40)
    skipTo(8)
    expect({ stage: event().stage, bell: bell() }).toEqual({ stage: 'final', bell: 59 * 60 + 30 })
  })

  test('keeps 20 s a player for the final, and drops games that would have under 3 minutes', () => {
    const plan = { minutes: 30, players: 8, played: 1 }
    expect(nextSlot({ ...plan, players: 20, played: 0, left: 30 * MINUTE }).length).toBe(280_000)
    expect(nextSlot({ ...plan, left: 11 * MINUTE })).toEqual({ length: 3 * MINUTE, games: 4 })
    expect(nextSlot({ ...plan, left: 7.9 * MINUTE })).toEqual({ length: 7.9 * MINUTE, games: 2 })
  })

  test('two rings that have fallen behind drop games that would have under 4 minutes', () => {
    const slot = nextSlot({ minutes: 30, players: 12, played: 1, left: 11 * MINUTE })
    expect(slot).toEqual({ length: 6 * MINUTE, games: 3 })
  })

  test('the games alternate, each with only its own twist, and the final is standard Liar’s Dice', async () => {
    const { event, game, skipTo } = await startParty(4, { minutes: 180 })
    const dice = { dice: 5, ones: 'wild', palifico: false, exact: 'off', direction: 'clockwise' }
    const bash = {
      lives: 2,
      ties: false,
      truth: 'at-least',
      pass: false,
      double21: false,
      direction: 'clockwise',
    }
    // prettier-ignore
    const twists = [
      {}, {}, { ones: 'plain' }, { ties: true }, { dice: 1 }, { pass: true }, { exact: 'spot-on' },
      { double21: true }, { ones: 'dudo' }, { truth: 'exact' }, { ones: 'plain', exact: 'spot-on' },
    ]
    twists.forEach((twist, nth) => {
      skipTo(nth + 1)
      expect(game().public.rules).toEqual({ ...(nth % 2 ? bash : dice), ...twist })
      expect(event().twist).toEqual(twist)
    })
    skipTo(12)
    expect({ stage: event().stage, rules: game().public.rules }).toEqual({
      stage: 'final',
      rules: dice,
    })
  })

  test.each([
    { players: 4, minutes: 30, moveSeconds: 5 },
    { players: 8, minutes: 30, moveSeconds: 12 },
    { players: 20, minutes: 60, moveSeconds: 8 },
  ])(
    '$players guests at $moveSeconds s a move end on time, and are seldom out of play',
    async (plan) => {
      const run = await simulateParty(plan, 1)
      expect(meetTarget([run]), JSON.stringify(run)).toBe(true)
      expect(run.outOfPlay).toBeGreaterThan(0.03)
    },
  )
})

describe('rings', () => {
  const sizes = (...phones: number[]) => {
    const entrants = phones.flatMap((count, phone) =>
      Array.from({ length: count }, (_, nth) => ({ id: `${phone}.${nth}`, device: `${phone}` })),
    )
    return drawRings(entrants as any, seeded(1)).map((ring) => ring.length)
  }
  const alone = (count: number) => Array(count).fill(1)

  test('are two from 12 players, as even as phones allow, unless one would be under 4', () => {
    expect(sizes(...alone(11))).toEqual([11])
    expect(sizes(...alone(12))).toEqual([6, 6])
    expect(sizes(...alone(19))).toEqual([10, 9])
    expect(sizes(3, 3, 2, 2, 2)).toEqual([6, 6])
    expect(sizes(8, ...alone(4))).toEqual([8, 4])
    expect(sizes(9, ...alone(3))).toEqual([12])
  })

  test('share one bell, and the one that ends first watches the other', async () => {
    const { host, guest, game, event, ring, speak, night } = await startParty(12)
    const [watcher] = ring(1)
    host('end', { table: 1 })
    expect(event().stage).toBe('play')
    expect(night.players.get(watcher).table).toBe(2)
    speak(true, 2)
    expect(guest(watcher, 'predict', { turn: game(2).turn, says: 'true' })).toBeNull()
    host('end', { table: 2 })
    expect(event()).toMatchObject({ stage: 'between', game: 2 })
  })

  test('`skip` and `end` with no table mean both', async () => {
    const { host, game, speak, call } = await startParty(12)
    for (const table of [1, 2]) {
      speak(true, table)
      call(table)
    }
    host('skip', { table: undefined })
    expect([game(1).public.round, game(2).public.round]).toEqual([2, 2])
    host('end', { table: undefined })
    expect([game(1).phase, game(2).phase]).toEqual(['over', 'over'])
  })

  test('the final’s goes odd places up and even places back', () => {
    expect(finalRing([...'123456']).join('')).toBe('135642')
    expect(finalRing([...'12345']).join('')).toBe('13542')
  })

  test('the final seats everyone at table 1, by the standings', async () => {
    const { host, event, ring, hand, night } = await startParty(12, { minutes: 10 })
    const { speaker: leader } = hand(true)
    host('end', { table: undefined })
    const places = new Map<string, number>(event().standings.map((it) => [it.player, it.place]))
    host('skip')
    expect(night.tables.size).toBe(1)
    expect(ring()[0]).toBe(leader)
    expect(ring().map((player) => places.get(player))).toEqual([
      1, 2, 2, 2, 2, 2, 12, 2, 2, 2, 2, 2,
    ])
  })
})

describe('standings', () => {
  /** One ring's result, from each player's [table points, chips, outcome]. */
  function result(heat: number, lines: Record<string, any[]>, more: any = {}) {
    const column = (nth) =>
      Object.fromEntries(Object.entries(lines).map(([id, it]) => [id, it[nth]]))
    const seats = Object.entries(lines).map(([player, [, , outcome = 'played']]) => ({
      ...{ player, outcome },
      place: outcome === 'played' ? 1 : null,
    }))
    const score = { final: Boolean(more.final), points: column(0), chips: column(1) }
    return { heat, seats, score, predictions: more.predictions }
  }
  const places = (...results) =>
    partyStandings({ disqualified: [] } as any, results).map(
      ({ player, place }) => `${place} ${player}`,
    )
  const seer = { rightTrue: 0, rightBluff: 1, wrong: 0 }

  test('go by total, chips in the final, chips all night and prediction balance, and then are shared', () => {
    const first = { f: [6, 0], e: [6, 0], d: [6, 0], c: [6, 1], b: [6, -5], a: [7, -9] }
    const final = { f: [6, 0], e: [6, 0], d: [6, 0], c: [6, 0], b: [6, 1], a: [6, -9] }
    expect(
      places(result(1, first, { predictions: { d: seer } }), result(2, final, { final: true })),
    ).toEqual(['1 a', '2 b', '3 c', '4 d', '5 f', '5 e'])
  })

  test('one who leaves the final ranks below those who finish it', () => {
    const games = [1, 2, 3].map((heat) => result(heat, { a: [10, 1], b: [6, 0], c: [2, -1] }))
    const final = result(4, { a: [0, 0, 'left'], b: [10, 1], c: [2, -1] }, { final: true })
    expect(places(...games, final)).toEqual(['1 b', '2 c', '3 a'])
  })

  test('the final counts double, and crowns the leader in the league', async () => {
    const { host, game, event, hand, points, skipTo, night, room } = await startParty(2, {
      minutes: 10,
    })
    skipTo(2)
    const { speaker, caller } = hand(true)
    host('end')
    expect(game().points).toEqual({ [speaker]: 10, [caller]: 2 })
    expect(points()).toEqual({ [speaker]: 26, [caller]: 10 })
    expect(event()).toMatchObject({ stage: 'over', bellAt: null, champions: [speaker] })
    expect(room().summary.standings).toMatchObject([
      { player: speaker, points: 26 },
      { points: 10 },
    ])
    expect(night.entries.all()).toMatchObject([{ kind: 'party', lines: [{ player: speaker }, {}] }])
  })

  test('the podium has awards for different people, and three moments in their order', async () => {
    const { host, guest, game, event, ring, speak, call } = await startParty(5)
    for (const truth of [true, false, true, false, false]) {
      speak(truth)
      for (const player of ring())
        guest(player, 'predict', { turn: game().turn, says: truth ? 'true' : 'bluff' })
      call()
      host('skip')
    }
    host('end')
    host('end-event', { how: 'crown' })

    const { awards, moments } = event().finale
    expect(awards.map(({ kind }) => kind)).toEqual([
      'boldest-bluff',
      'sharpest-call',
      'most-trustworthy',
      'oracle',
    ])
    expect(new Set(awards.map(({ player }) => player)).size).toBe(4)
    expect(awards.at(-1)).toMatchObject({ right: 3, of: 3 })
    const rounds = moments.map((moment) => moment.public.round)
    expect(rounds).toHaveLength(3)
    expect(rounds).toEqual([...rounds].sort())
  })
})
