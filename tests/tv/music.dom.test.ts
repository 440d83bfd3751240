import { beforeEach, expect, test, vi } from 'vitest'
import { REVEAL_BEATS, type RevealBeat } from '#shared/pace'
import * as bands from '../../src/renderer/sound/band'
import { tensionOf } from '../../src/renderer/sound/cue-sheet'
import { lobbyBar } from '../../src/renderer/sound/score/lobby'
import { pulseBar } from '../../src/renderer/sound/score/pulse'
import { STINGS } from '../../src/renderer/sound/score/stings'
import { find, press, stageTv } from '../support/dom'
import { sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'
import { liarsReveal } from '../support/views/tv-reveal'
import { bashTable, heldAt } from '../support/views/tv-samples'

const band = { piece: null, stings: [] }

/** Notes what it is asked to play. It is spied in, because test files share their modules. */
const listener = (): bands.Band => ({
  play: (piece) => (band.piece = piece),
  stop: () => (band.piece = null),
  sting: (phrase) => band.stings.push(Object.keys(STINGS).find((it) => STINGS[it] === phrase)),
  duck() {},
  tick() {},
})

/** A running audio context, on which everything can be called and nothing sounds. */
const anything = new Proxy(function () {}, {
  get: (_, key) => ({ state: 'running', [Symbol.toPrimitive]: () => 0 })[key] ?? anything,
  set: () => true,
  apply: () => anything,
  construct: () => anything,
})

beforeEach(() => {
  Object.assign(band, { piece: null, stings: [] })
  vi.stubGlobal('AudioContext', anything)
  const spy = vi.spyOn(bands, 'createBand').mockImplementation(listener)
  return () => spy.mockRestore()
})

const players = samplePlayers(6)
const room = (changes = {}) => sampleRoom(players, changes)
const justInto = (beat: RevealBeat) => heldAt(REVEAL_BEATS[beat] + 0.01)
const bidding = (count: number) =>
  sampleGame('liars-dice', players, { public: { bids: [{ player: 'p6', count, face: 4 }] } })

test('the pulse tightens as a bid or claim passes what is likely', () => {
  const [none, low, par, high, wild] = [
    sampleGame('liars-dice', players),
    ...[4, 10, 12, 18].map(bidding),
  ].map(tensionOf)
  expect([none, low, wild]).toEqual([0, 0, 1])
  expect(par).toBeGreaterThan(0.3)
  expect(high).toBeGreaterThan(par)
  const claim = (score: number) => tensionOf(bashTable(players, { score }))
  expect([claim(31), claim(21)]).toEqual([0, 1])
  expect(pulseBar(0, 1).tempo).toBeGreaterThan(pulseBar(0, 0).tempo)
})

test('the band follows the night, and rests in a pause', async () => {
  const { show } = await stageTv([room()])
  expect(band.piece).toBe(lobbyBar)
  await show(bidding(18))
  expect(band.piece(0)).toEqual(pulseBar(0, 1))
  await show({ ...bidding(18), paused: true })
  expect(band.piece).toBeNull()
})

test('a bluff and a truth sound alike until the verdict', async () => {
  const heard = []
  for (const right of [true, false]) {
    band.stings = []
    const { show } = await stageTv([room(), bidding(4)])
    const bars = []
    for (const beat of ['call', 'count', 'silence'] as const) {
      await show(liarsReveal(players, justInto(beat), { reveal: { right } }))
      bars.push(band.piece?.(0))
    }
    expect(band.stings).toEqual(['face-off'])
    heard.push(bars)
    await show(liarsReveal(players, justInto('verdict'), { reveal: { right } }))
    expect(band.stings).toEqual(['face-off', right ? 'caught' : 'misjudged'])
  }
  expect(heard[0]).toEqual(heard[1])
})

test('music has a switch that is remembered, and none plays in venue mode', async () => {
  await stageTv([room({ desk: null })])
  await press('Sound')
  await press('Music')
  expect(band.piece).toBeNull()

  const { show } = await stageTv([room({ desk: null })])
  expect(band.piece).toBeNull()
  await press('Sound')
  await press('Music')
  expect(band.piece).toBe(lobbyBar)

  await show(room({ desk: null, venue: true }))
  expect(band.piece).toBeNull()
  expect(await find('button', 'Music')).toBeDisabled()
})
