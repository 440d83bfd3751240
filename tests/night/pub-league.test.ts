import { cpSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Client } from '../support/client'
import { startEvening } from '../support/evening'
import { tempFolder } from '../support/hub'

const NAMES = ['Ann', 'Bob', 'Cy', 'Di']

/** One level round, which corrections then decide in the order of `NAMES`. */
async function playPubNight(evening, teams = ['=Us', 'Them']) {
  for (const [nth, name] of NAMES.entries()) {
    await evening.join(name)
    await evening.guest(name, 'team', { name: teams[nth >> 1] })
  }
  await evening.order('rounds')
  await evening.checkIn(...NAMES)
  await evening.order('start-round')
  await evening.order('end')
  for (const [nth, name] of NAMES.slice(0, 3).entries())
    await evening.order('correct', { player: evening.id(name), points: 3 - nth, reason: 'Quiz' })
  await evening.order('end-event', { how: 'crown' })
}

test('a season sums the best nights of people and of teams, and any screen can show its board', async () => {
  const evening = await startEvening()
  await playPubNight(evening)
  await evening.newNight()
  await playPubNight(evening, ['=US', 'Others'])
  await evening.restart()
  expect(await evening.points()).toEqual({ Ann: 40, Bob: 28, Cy: 24, Di: 20 })
  await evening.order('count-best', { best: 1 })
  const { board } = await (await Client.screen(evening.hub)).must({ type: 'board' })
  expect(board.standings[0]).toEqual({ name: 'Ann', place: 1, points: 20, nights: 2, titles: 2 })
  expect(board.teams.map(({ name, points, nights }) => `${name} ${points} ${nights}`)).toEqual([
    '=US 14 2',
    'Them 10 1',
    'Others 10 1',
  ])
  expect(await evening.phone('Bob').send({ type: 'board' })).toMatchObject({ code: 'forbidden' })
})

test('rounds and teams export as sheets of their own, in which no name runs as a formula', async () => {
  const evening = await startEvening()
  await playPubNight(evening)
  const rows = async (sheet) =>
    (await evening.order('export', { sheet })).csv
      .trim()
      .replace(/"\d{4}-\d\d-\d\d",/g, '')
      .split('\r\n')
  expect((await rows('rounds')).slice(0, 3)).toEqual([
    '"Date","Place","Name","Team","Round","Points"',
    `1,"Ann","'=Us",1,6`,
    `1,"Ann","'=Us","Correction",3`,
  ])
  expect(await rows('teams')).toEqual([
    '"Date","Place","Team","Players","Score","Points"',
    `1,"'=Us",2,135,14`,
    '2,"Them",2,107,10',
  ])
  expect((await rows('results'))[0]).toBe('"Date","Place","Name","Points","Games","Games won"')
})

test('a season begun in format 1 keeps its points, and a new one switches', async () => {
  const dataDir = tempFolder()
  cpSync('tests/fixtures/format-1/after-tournament/data', dataDir, { recursive: true })
  const evening = await startEvening([], { dataDir })
  const latest = async () => {
    const [{ id }] = (await evening.league()).nights
    return (await evening.order('league-night', { night: id })).results.map(({ points }) => points)
  }
  await evening.newNight()
  await evening.order('configure', { pace: 'brisk' })
  await playPubNight(evening)
  expect(await latest()).toEqual([10, 7, 5, 4])
  expect(await evening.host.send({ type: 'count-best', best: 4 })).toMatchObject({
    reason: 'season-fixed',
  })
  await evening.newNight()
  await evening.order('new-season', { name: 'Spring' })
  await playPubNight(evening)
  expect(await latest()).toEqual([20, 14, 12, 10])
})
