import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readSavedGame } from '../../src/pocket/saved-game'
import { quickMove } from '../support/autoplay'
import { dealInPocket, openLocalHub } from '../support/pocket'
import { seeded } from '../support/random'

const WEEK = 7 * 24 * 60 * 60_000
const OPENING = [{ type: 'roll' }, { type: 'bid', count: 1, face: 2 }]
const TWENTY = Array.from({ length: 20 }, (_, nth) => `Guest ${nth + 1}`)

async function playOut(pocket) {
  const random = seeded(2)
  await pocket.must({ type: 'pause', on: false })
  for (let game = pocket.game(); game.phase !== 'over'; game = pocket.game()) {
    if (game.phase === 'reveal') await pocket.must({ type: 'skip' })
    else await pocket.act(quickMove(game, game.active, random))
  }
  return pocket.hub.player(pocket.game().winner).name
}

test.each(['liars-dice', 'bash'])(
  'twenty play %s to a winner, and a 21st is refused',
  async (game) => {
    const pocket = await dealInPocket(TWENTY)
    for (const extra of [
      { type: 'join', name: 'Late' },
      { type: 'add-bot', level: 'rookie' },
    ])
      expect(await pocket.hub.send(extra)).toEqual({ type: 'error', reason: 'table-full' })
    await pocket.must({ type: 'start', game })
    expect(TWENTY).toContain(await playOut(pocket))
  },
)

test('an unfinished game is the same a week later, and goes on', async () => {
  const before = await dealInPocket(['Ana', 'Bo'], { game: 'liars-dice' }, OPENING)
  before.hub.disconnect()
  await before.clock.advance(WEEK)
  const after = openLocalHub(before.saved(), before.clock)
  expect(after.game()).toEqual(before.game())
  expect(['Ana', 'Bo']).toContain(await playOut(after))
})

test('a week after the last game the table is empty, and its house rules are as they were', async () => {
  const before = await dealInPocket(['Ana', 'Bo'], { game: 'bash', rules: { lives: 1 } })
  await playOut(before)
  before.hub.disconnect()
  await before.clock.advance(WEEK)
  const after = openLocalHub(before.saved(), before.clock)
  expect(after.names()).toEqual([])
  expect(after.saved()).not.toContain('Ana')
  expect(after.hub.room.value.lineup).toMatchObject({ game: 'bash', rules: { lives: 1 } })
  for (const name of ['Cy', 'Di']) await after.must({ type: 'join', name })
  await after.must({ type: 'start', game: 'bash' })
  expect(['Cy', 'Di']).toContain(await playOut(after))
})

test('a robot’s dice are never shown to the page', async () => {
  const pocket = await dealInPocket(['Ana'])
  const { player: robot } = await pocket.must({ type: 'add-bot', level: 'regular' })
  await pocket.must({ type: 'start', game: 'liars-dice' })
  await pocket.clock.advance(1000)
  expect(pocket.game().public.rolled).toContain(robot)
  expect(Object.keys(pocket.game().private)).toEqual(pocket.hub.room.value.yours)
})

test('a game that was saved in format 2 opens, and is played to its end', async () => {
  const pocket = openLocalHub(readFileSync('tests/pocket/fixtures/format-2.json', 'utf8'))
  expect(pocket.game().public.bids).toMatchObject([{ count: 1, face: 2 }])
  expect(['Ana', 'Bo', 'Cy']).toContain(await playOut(pocket))
})

test('text that is cut short, of a later format or of the wrong shape is not read', async () => {
  const text = (await dealInPocket(['Ana', 'Bo'], { game: 'liars-dice' }, OPENING)).saved()
  expect(readSavedGame(text)).not.toBeNull()
  const spoilt = [
    text.slice(0, -1),
    text.replace('"format":2', '"format":3'),
    text.replace('"name":"Ana"', '"name":7'),
    'null',
  ]
  expect(spoilt.map(readSavedGame)).toEqual([null, null, null, null])
})
