import { describe, expect, it } from 'vitest'
import {
  costOfMoving,
  reinstatementOf,
  tablesToMoveTo,
} from '../../src/desk/players/move-reinstate'
import { sampleGame, samplePlayers } from '../support/views/samples'

const [ada, ben] = samplePlayers(2, ['Ada', 'Ben'])
const out = { ...ada, entry: 'out' } as const

const match = (table, stage, fields = {}) => ({
  ...{ table, stage, players: ['x', 'y', 'z'], places: [], winner: null },
  ...fields,
})
const heat = (...matches): any => ({ stage: 'heat', final: false, heats: [matches] })
const final = (stage) => ({ ...heat(match(1, stage)), final: true })
const hers = { players: [ada.id, ben.id] }

describe('reinstating', () => {
  it('leads to a table that is still seating, or else to the next heat', () => {
    expect(reinstatementOf(heat(match(1, 'seating')), out, false, undefined)).toBe('table')
    expect(reinstatementOf(heat(match(1, 'playing')), out, false, undefined)).toBe('next-heat')
  })

  it('is offered in the final only until it begins', () => {
    expect(reinstatementOf(final('seating'), out, false, undefined)).toBe('table')
    expect(reinstatementOf(final('playing'), out, false, undefined)).toBeNull()
  })

  it('only undoes a removal once the final has begun, or with no tournament', () => {
    expect(reinstatementOf(final('playing'), ada, true, undefined)).toBe('jury')
    expect(reinstatementOf(null, ada, true, undefined)).toBe('room')
    expect(reinstatementOf(null, ada, false, undefined)).toBeNull()
  })

  it('gives a removed player the seat or the win that they still have', () => {
    const game = sampleGame('liars-dice', [ada, ben])
    expect(reinstatementOf(heat(match(1, 'playing', hers)), ada, true, game)).toBe('seat')
    const won = match(1, 'done', { ...hers, places: [[ada.id], [ben.id]] })
    expect(reinstatementOf(heat(won), ada, true, undefined)).toBe('through')
  })

  it('is not offered to a player who is still in', () => {
    const called = { ...ada, entry: 'called' } as const
    expect(reinstatementOf(heat(match(1, 'seating', hers)), called, false, undefined)).toBeNull()
  })
})

describe('moving', () => {
  const tables = (tournament) => tablesToMoveTo(tournament, ada.id).map(({ table }) => table)

  it('is offered to other tables that are seating and have room', () => {
    const full = match(3, 'seating', { players: samplePlayers(20).map(({ name }) => name) })
    const others = [match(2, 'playing'), full, match(4, 'seating')]
    expect(tables(heat(match(1, 'seating', hers), ...others))).toEqual([4])
  })

  it('is not offered to a table’s winner', () => {
    const won = match(1, 'done', { ...hers, winner: ada.id })
    expect(tables(heat(won, match(2, 'seating')))).toEqual([])
  })

  it('costs a game in play, a friendly game, or a table that would be left with one', () => {
    const seated = { ...ada, entry: 'seated' } as const
    expect(costOfMoving(heat(match(1, 'playing', hers)), seated)).toBe('game')
    expect(costOfMoving(heat(match(1, 'seating', hers)), seated)).toBe('table')
    expect(costOfMoving(heat(), { ...ada, entry: 'friendly' })).toBe('friendly')
    expect(costOfMoving(heat(match(1, 'playing', hers)), out)).toBeNull()
  })
})
