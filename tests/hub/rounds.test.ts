import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Client } from '../support/client'
import { startEvening } from '../support/evening'
import { guests } from '../support/night'

async function dealTo(count: number) {
  const names = guests(count)
  const evening = await startEvening(names)
  const prizes = { first: 'A round', second: '', third: '', team: '', side: '' }
  await evening.order('rounds', { prizes })
  await evening.checkIn(...names)
  await evening.order('start-round')
  return evening
}

test('a prize’s code goes to the desk, and never to a watching screen', async () => {
  const evening = await dealTo(2)
  await evening.order('end')
  await evening.order('end-event', { how: 'crown' })
  const [{ code }] = evening.host.room.rounds.wins
  expect(code).toMatch(/^\w{4}$/)
  expect(JSON.stringify((await Client.screen(evening.hub)).frames)).not.toContain(`"${code}"`)
})

test('in a crowd, a finished game’s dice leave the journal within 20 seconds', async () => {
  const evening = await dealTo(25)
  const journal = () => readFileSync(join(evening.hub.dataDir, 'night.journal'), 'utf8')
  const inPlay = /\["tables","1",\{"number":1,[^\]]*"state"/
  await evening.order('end', { table: 1 })
  expect(journal()).toMatch(inPlay)
  await evening.wait(20_000)
  expect(journal()).not.toMatch(inPlay)
})

test('a large audience is heard four times a second, and a finalist always', async () => {
  const evening = await dealTo(45)
  await evening.order('set-rounds', { rounds: 1 })
  for (let table = 1; table <= 9; table++) await evening.order('end', { table })
  await evening.checkIn(...guests(45))
  const finalists = evening.host.games
    .get(1)
    .public.seats.map(({ player }) => evening.nameOf(player))
  const [first, second, third] = guests(45).filter((name) => !finalists.includes(name))
  for (const name of [first, second, finalists[0]])
    await evening.guest(name, 'react', { reaction: 'cheers' })
  await evening.wait(250)
  await evening.guest(third, 'react', { reaction: 'cheers' })
  const heard = evening.host.frames.filter(({ type }) => type === 'reaction')
  expect(heard.map(({ player }) => evening.nameOf(player))).toEqual([first, finalists[0], third])
})
