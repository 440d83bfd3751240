import { SPECS } from '#shared/games/index'
import { expect } from './support/fixtures'
import { sampleGame, samplePlayers, sampleRoom } from './support/samples'
import { button, test } from './support/tv-staged'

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

test('the summary names each event’s champion, and ranks the last event alone', async ({
  stageTv,
}) => {
  const events = [
    event('e1', { champions: [{ player: cy.id, name: cy.name }] }),
    event('e2', { state: 'abandoned' }),
    casual,
  ]
  const juror = line(cy, { games: 1, votes: 2, rightVotes: 1 })
  const { tv } = await stageTv([roomWith(events, [...tied, juror])])
  await button(tv, 'Tonight').click()
  await expect(tv.getByRole('list', { name: 'Tonight’s events' }).getByRole('listitem')).toHaveText(
    [/3 games\s*No champion yet/, /Ended early, with no champion/, /Tournament\s*Champion: Cy/],
  )
  await expect(tv.getByRole('heading', { name: 'After 3 games' })).toBeVisible()
  await expect(tv.locator('.standings [data-name]')).toHaveText(['Ada', 'Bo'])
  await expect(tv.locator('.jurors [data-name]')).toHaveText(['Cy'])
})

test('standings show what separates players with equal points', async ({ stageTv }) => {
  const { tv, stage } = await stageTv([roomWith([casual], tied)])
  await button(tv, 'Tonight').click()
  await expect(tv.locator('.standings .score')).toHaveText(['4 · 2', '4 · 1'])
  await expect(tv.getByRole('dialog')).toContainText('Games won break a tie.')

  const reached = [
    line(bo, { place: 1, points: 4, reached: { heat: 2, place: 1 } }),
    line(ada, { place: 2, points: 9, reached: { heat: 1, place: 2 } }),
  ]
  stage.show(roomWith([event('e1', { state: 'abandoned' })], reached))
  await expect(tv.locator('.standings .score')).toHaveText(['2 · 1', '1 · 2'])
  await expect(tv.getByRole('dialog')).toContainText('Last heat · place in it')
})

test('a player who left a game is listed in its results, with no place', async ({ stageTv }) => {
  const { tv } = await stageTv([roomWith([casual], tied), finished])
  await expect(tv.locator('.ranking [data-name]')).toHaveText(['Ada', 'Bo', 'Cy'])
  await expect(tv.locator('.ranking .place')).toHaveText(['1', '2', '–'])
})

test('the host is said to have ended a game only if they did', async ({ stageTv }) => {
  const unwon = (stopped: boolean) => ({
    ...finished,
    winner: null,
    story: { ...finished.story, places: [], stopped },
  })
  const { tv, stage } = await stageTv([roomWith([casual], tied), unwon(false)])
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Nobody won')
  stage.show(unwon(true))
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('The host ended the game')
})

test('no rematch is offered once too few are left to play it', async ({ stageTv }) => {
  const { tv } = await stageTv([{ ...roomWith([casual], tied), players: [ada] }, finished])
  await expect(button(tv, 'Lobby')).toBeVisible()
  await expect(button(tv, /^(Rematch|Play Bash)$/)).toHaveCount(0)
})

test('a rematch is played by the rules picked since the game ended', async ({ stageTv }) => {
  const dudo = { game: 'liars-dice', rules: SPECS['liars-dice'].presets.dudo }
  const room = roomWith([casual], tied)
  const picked = { ...room, lineup: dudo, lineups: [dudo, room.lineups[1]] }
  const { tv, stage } = await stageTv([picked, finished])
  await button(tv, 'Rematch').click()
  await expect.poll(() => stage.commands).toContainEqual({ type: 'start', ...dudo })
})
