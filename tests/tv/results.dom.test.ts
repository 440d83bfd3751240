import { expect, test } from 'vitest'
import { SPECS } from '#shared/games/index'
import { sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'
import { all, find, press, stageTv, textOf, texts, within } from '../support/dom'

const players = samplePlayers(4, ['Ada', 'Bo', 'Cy', 'Di'])
const [ada, bo, cy] = players

const line = ({ id, name, look }, changes) => ({
  ...{ player: id, name, look, place: null, reached: null },
  ...{ games: 3, wins: 0, points: 0, votes: 0, rightVotes: 0, ...changes },
})
const event = (id: string, changes) => ({
  ...{ id, kind: 'knockout', state: 'finished', games: 3, champions: [], ...changes },
})
const roomWith = (events, standings) =>
  sampleRoom(players, {
    pace: 'instant',
    summary: { games: 9, events, standings, faces: [0, 0, 0, 0, 0, 0] },
  })
const casual = event('e3', { kind: 'casual', state: 'running' })
const tied = [
  line(ada, { place: 1, points: 4, wins: 2 }),
  line(bo, { place: 2, points: 4, wins: 1 }),
]
const finished = sampleGame('liars-dice', players.slice(0, 3), {
  ...{ phase: 'over', active: null, winner: ada.id },
  story: { places: [[ada.id], [bo.id]], chart: { p1: [5], p2: [5], p3: [5] }, awards: [] },
})

test('the summary names each event’s champion, and ranks the last event alone', async () => {
  const events = [
    event('e1', { champions: [{ player: cy.id, name: cy.name }] }),
    event('e2', { state: 'abandoned' }),
    casual,
  ]
  const juror = line(cy, { games: 1, votes: 2, rightVotes: 1 })
  await stageTv([roomWith(events, [...tied, juror])])
  await press('Tonight')
  const list = within(await find('list', 'Tonight’s events'))
  expect(list.getAllByRole('listitem').map(textOf)).toEqual([
    expect.stringMatching(/3 games\s*No champion yet/),
    expect.stringMatching(/Ended early, with no champion/),
    expect.stringMatching(/Tournament\s*Champion: Cy/),
  ])
  expect(await find('heading', 'After 3 games')).toBeVisible()
  expect(texts('.standings [data-name]')).toEqual(['Ada', 'Bo'])
  expect(texts('.jurors [data-name]')).toEqual(['Cy'])
})

test('standings show what separates players with equal points', async () => {
  const stage = await stageTv([roomWith([casual], tied)])
  await press('Tonight')
  await expect.poll(() => texts('.standings .score')).toEqual(['4 · 2', '4 · 1'])
  expect(await find('dialog')).toHaveTextContent('Games won break a tie.')

  const reached = [
    line(bo, { place: 1, points: 4, reached: { heat: 2, place: 1 } }),
    line(ada, { place: 2, points: 9, reached: { heat: 1, place: 2 } }),
  ]
  await stage.show(roomWith([event('e1', { state: 'abandoned' })], reached))
  expect(texts('.standings .score')).toEqual(['2 · 1', '1 · 2'])
  expect(await find('dialog')).toHaveTextContent('Last heat · place in it')
})

test('a player who left a game is listed in its results, with no place', async () => {
  await stageTv([roomWith([casual], tied), finished])
  await press('Full results')
  await expect.poll(() => texts('.ranking [data-name]')).toEqual(['Ada', 'Bo', 'Cy'])
  expect(texts('.ranking .place')).toEqual(['1', '2', '–'])
})

test('the host is said to have ended a game only if they did', async () => {
  const unwon = (stopped: boolean) => ({
    ...finished,
    winner: null,
    story: { ...finished.story, places: [], stopped },
  })
  const stage = await stageTv([roomWith([casual], tied), unwon(false)])
  await expect.poll(() => texts('h1')).toEqual(['Nobody won'])
  await stage.show(unwon(true))
  expect(texts('h1')).toEqual(['The host ended the game'])
})

test('no rematch is offered once too few are left to play it', async () => {
  await stageTv([{ ...roomWith([casual], tied), players: [ada] }, finished])
  expect(await find('button', 'Lobby')).toBeVisible()
  expect(all('button', /^(Rematch|Play Bash)$/)).toEqual([])
})

test('a rematch is played by the rules picked since the game ended', async () => {
  const dudo = { game: 'liars-dice', rules: SPECS['liars-dice'].presets.dudo }
  const room = roomWith([casual], tied)
  const picked = { ...room, lineup: dudo, lineups: [dudo, room.lineups[1]] }
  const stage = await stageTv([picked, finished])
  await press('Rematch')
  await expect.poll(() => stage.commands).toContainEqual({ type: 'start', ...dudo })
})

test('the podium holds the first three, and the other places stand beside it', async () => {
  const places = [[cy.id], [ada.id], [players[3].id], [bo.id]]
  const game = { ...finished, winner: cy.id, story: { ...finished.story, places } }
  await stageTv([roomWith([casual], tied), game])
  expect(await find('heading', 'Cy wins!')).toBeVisible()
  expect(texts('.podium [data-name]')).toEqual(['Cy', 'Ada', 'Di'])
  expect(texts('.runners-up [data-name]')).toEqual(['Bo'])
})

test('an award names its winner, and says what earned it', async () => {
  const said = { player: bo.id, count: 11, face: 5 }
  const awards = [{ kind: 'boldest-bluff', player: bo.id, round: 3, said }]
  await stageTv([roomWith([casual], tied), { ...finished, story: { ...finished.story, awards } }])
  await expect.poll(() => texts('.award [data-name]')).toEqual(['Bo'])
  expect(texts('.award p')).toEqual([expect.stringMatching(/^Dared to say “.+ fives” in round 3/)])
})

test('the full results close when their game is cleared away', async () => {
  const stage = await stageTv([roomWith([casual], tied), finished])
  await press('Full results')
  await find('dialog', 'Full results')
  await stage.show({ type: 'cleared', table: 1 })
  await expect.poll(() => all('dialog')).toEqual([])
})
