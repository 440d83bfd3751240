import { expect, test } from 'vitest'
import { SPECS } from '#shared/games/index'
import { find, stageTv, text, textOf, texts, within } from '../support/dom'
import { sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'

const players = samplePlayers(4, ['Ada', 'Bo', 'Cy', 'Di'])
const room = sampleRoom(players)
const { dudo } = SPECS['liars-dice'].presets
const bids = [
  { player: 'p1', count: 3, face: 2 },
  { player: 'p2', count: 4, face: 5 },
]

const liarsDice = (view = {}, changes = {}) =>
  sampleGame('liars-dice', players, { ...changes, public: view })

async function openTable(game: object, inRoom = room) {
  const stage = await stageTv([inRoom, game])
  await find('list', 'Seats')
  return stage
}

/** What is noted beside each seat, by its player's name. */
async function notes() {
  const seats = within(await find('list', 'Seats')).getAllByRole('listitem')
  return Object.fromEntries(
    seats.map((seat, nth) => {
      const note = seat.querySelector('.note')
      return [players[nth].name, note && (note.getAttribute('aria-label') ?? textOf(note))]
    }),
  )
}

test('with hints on, a seat shows its earlier bid this round, or else its record', async () => {
  await openTable(liarsDice({ bids }, { active: 'p3' }))
  expect(await notes()).toEqual({
    Ada: '3',
    Bo: 'Tonight: 23 true, 11 false',
    Cy: 'Tonight: 22 true, 12 false',
    Di: 'Tonight: 21 true, 13 false',
  })
})

test('with hints off, no seat has a note', async () => {
  await openTable(liarsDice({ bids }, { active: 'p3', records: null }))
  expect(await notes()).toEqual({ Ada: null, Bo: null, Cy: null, Di: null })
})

test('house rules are explained as a game opens, and palifico again when it comes', async () => {
  const { show } = await openTable(liarsDice({ rules: dudo }))
  const terms = () => texts('.term').filter(Boolean)
  expect(terms()).toEqual(['Dudo:', 'Calza:', 'Palifico:'])
  await show(liarsDice({ rules: dudo, round: 2 }))
  await expect.poll(terms).toEqual([])
  await show(liarsDice({ rules: dudo, round: 9, palifico: true, bids }, { active: 'p3' }))
  await expect.poll(terms).toEqual(['Palifico:'])
})

test.each([
  ['liars-dice', { rolled: [] }],
  ['bash', { step: 'cleared' }],
] as const)('%s says "shake" only if phones can', async (id, view) => {
  const { show } = await openTable(sampleGame(id, players, { public: view }))
  expect(text('[data-ask]')).toMatch(/^Roll/)
  expect(text('main')).not.toMatch(/shake/i)
  await show({ ...room, join: { ...room.join, secure: true } })
  await expect.poll(() => text('[data-ask]')).toMatch(/^Shake/)
})

test('a double goes by its name, in the bubble and beside a seat', async () => {
  const claims = [
    { player: 'p1', score: 11, passed: false },
    { player: 'p2', score: 33, passed: false },
  ]
  await openTable(
    sampleGame('bash', players, { active: 'p3', public: { claims, claim: claims[1] } }),
  )
  expect(text('[data-standing]')).toBe('Bash 3')
  expect(await notes()).toMatchObject({ Ada: 'Bash 1' })
})
