import { expect, test, vi } from 'vitest'
import { fakeClock } from '../support/clock'
import { playToWinner } from '../support/deals'
import { all, find, installClock, press } from '../support/dom'
import { startRoom } from '../support/hub'
import { challenge, CUP, openAs, peek, raise, roll, shownDice, UNROLLED_CUP } from './guest'

test('one shared phone plays both games, with no dice on a hand-over', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ada', 'Ben')
  await host.must({ type: 'configure', pace: 'instant' })

  for (const lineup of [
    { game: 'liars-dice', rules: { dice: 1 } },
    { game: 'bash', rules: { lives: 2 } },
  ]) {
    await host.must({ type: 'start', ...lineup })
    const winner = await playToWinner(host, async (name) => {
      expect(await find('heading', `Pass to ${name}`)).toBeVisible()
      expect([...all('button', CUP), ...all('button', UNROLLED_CUP)]).toEqual([])
      expect(shownDice()).toEqual([])
      await press(`I’m ${name}`)
      expect(await find('heading', 'Your turn')).toBeVisible()
      const opening = !host.game.public.claim && host.game.public.bids.length === 0
      if (lineup.game === 'bash' && opening) await press('Pick up the dice')
      if (lineup.game !== 'bash' || opening) await roll()
      await (opening ? raise() : challenge())
    })
    expect(await find('heading', `${winner} wins!`)).toBeVisible()
  }
})

/** Resolves to the three names on the phone, from the one on turn. */
async function deal() {
  const { hub, host } = await startRoom([], { clock: fakeClock() })
  installClock()
  await openAs(hub, 'Ana', 'Bo', 'Cy')
  await host.must({ type: 'start', game: 'liars-dice' })
  const { players } = host.room
  const active = players.findIndex(({ id }) => id === host.game.active)
  const [onTurn, next, last] = [0, 1, 2].map((after) => players[(active + after) % 3].name)
  return { onTurn, next, last }
}

/** In short steps, between which the hub answers the page's pings. */
async function pass(milliseconds: number) {
  for (let passed = 0; passed < milliseconds; passed += 100) await vi.advanceTimersByTimeAsync(100)
}

test('a look out of turn names the cup, and ends on the hand-over', async () => {
  const { onTurn, last } = await deal()
  await press(last)
  expect(await find('heading', `${last}’s cup`)).toBeVisible()
  expect(all('heading', /turn/)).toEqual([])
  await roll()
  await peek()
  await pass(1500)
  expect(all('heading', `Pass to ${onTurn}`)).toHaveLength(1)
  expect(shownDice()).toEqual([])
})

test('a phone left alone returns to the hand-over, unless its holder is on turn', async () => {
  const { onTurn, next } = await deal()
  await press(next)
  await pass(8000)
  expect(all('heading', `Pass to ${onTurn}`)).toHaveLength(1)
  await press(`I’m ${onTurn}`)
  await pass(10_000)
  expect(all('heading', 'Your turn')).toHaveLength(1)
})
