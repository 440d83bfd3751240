import { expect, test } from 'vitest'
import { guests, startNight } from '../support/night'
import { startParty } from '../support/party'
import { bid, challenge, roll } from '../support/rounds'

const predicting =
  ({ guest, game }) =>
  (player: string, says = 'bluff', type = 'predict') =>
    guest(player, type, { turn: game().turn, says })

/** The ring, beginning with the player on turn. */
function fromTurn({ game }) {
  const ring = game().public.seats.map(({ player }) => player)
  const first = ring.indexOf(game().active)
  return [...ring.slice(first), ...ring.slice(0, first)]
}

test('the bid’s maker and the player on turn are barred, as is everyone before the first bid', async () => {
  const party = await startParty(4)
  const [predict, [maker, onTurn, other]] = [predicting(party), fromTurn(party)]
  expect(predict(other)).toBe('nothing-to-challenge')
  party.speak(true)
  expect([maker, onTurn, other].map((it) => predict(it))).toEqual([
    'predict-own',
    'predict-on-turn',
    null,
  ])
  expect(party.guest(other, 'predict', { turn: party.game().turn - 1, says: 'true' })).toBe('stale')
  expect(party.game().envelopes).toEqual([other])
})

test('whoever threw the dice in a passed cup is barred', async () => {
  const party = await startParty(5, { minutes: 120 })
  party.skipTo(6)
  const [thrower, passer, , other] = fromTurn(party)
  for (const action of [{ type: 'clear' }, roll, { type: 'announce', score: 31 }])
    party.act(thrower, action)
  party.act(passer, { type: 'pass', score: 41 })
  expect([thrower, passer, other].map((it) => predicting(party)(it))).toEqual([
    'predict-own',
    'predict-own',
    null,
  ])
})

test('two who are in on one phone are barred, and someone who only watches on it is not', async () => {
  const party = await startParty([['Ann', 'Bob'], 'Cy', 'Di'])
  const { ids, night, game } = party
  party.join('Eve', night.players.get(ids.Ann).device)
  while (![ids.Cy, ids.Di].includes(game().active)) party.hand(true)
  party.speak(true)
  const sharer = [ids.Ann, ids.Bob].find((player) => player !== game().active)
  expect([sharer, ids.Eve].map((it) => predicting(party)(it))).toEqual(['predict-shared', null])
})

test('only the last prediction on the challenged bid is opened', async () => {
  const party = await startParty(5)
  const { act, game } = party
  const [predict, [first, second, , fourth, fifth]] = [predicting(party), fromTurn(party)]
  party.speak(true)
  predict(fourth)
  act(second, roll)
  act(second, bid(20, 6))
  expect(game().envelopes).toEqual([])
  predict(first, 'true')
  predict(fifth, 'true')
  predict(fifth, 'bluff')
  expect(game()).toMatchObject({ predictions: null, votes: undefined })
  expect(game(1, fifth).votes).toEqual({ [fifth]: 'bluff' })

  party.call()
  expect(game().predictions).toEqual({ [first]: 'true', [fifth]: 'bluff' })
  expect(game().jury).toEqual({})
})

test('after a give-up they are dropped unseen', async () => {
  const party = await startParty(3, { minutes: 120 })
  party.skipTo(8)
  const [, , other] = fromTurn(party)
  party.speak(false)
  expect(predicting(party)(other)).toBeNull()
  party.call(1, { type: 'give-up' })
  expect(party.game().predictions).toEqual({})
})

test('in classic play anyone may predict, and the jury is those who are out or watching', () => {
  const evening = startNight(guests(3))
  const { host, act, game, ids, room } = evening
  host('start', { game: 'liars-dice' })
  evening.join('Late')
  const [predict, [maker, caller, other]] = [predicting(evening), fromTurn(evening)]
  for (const player of [maker, caller]) act(player, roll)
  act(maker, bid(15, 6))
  expect(predict(other, 'bluff', 'vote')).toBe('not-on-jury')
  predict(other)
  predict(ids.Late)
  act(caller, challenge)

  expect(game().predictions).toEqual({ [other]: 'bluff', [ids.Late]: 'bluff' })
  expect(game().jury).toEqual({ [ids.Late]: 'bluff' })
  host('skip')
  expect(room().summary.standings).toMatchObject([{ player: ids.Late, rightVotes: 1, points: 0 }])
})

test('robots always predict after the same delay, and stand-ins never do', async () => {
  const evening = startNight(['Ann', 'Bob', 'Cy'])
  const { host, act, game, ids, clock, night } = evening
  for (const level of ['rookie', 'regular', 'shark']) host('add-bot', { level })
  do {
    host('end')
    host('start', { game: 'liars-dice' })
  } while (game().active !== ids.Ann)
  host('stand-in', { player: ids.Cy, on: true })
  act(ids.Ann, roll)
  act(ids.Ann, bid(30, 6))

  await clock.advance(699)
  expect(game().envelopes).toEqual([])
  await clock.advance(1)
  const bots = night.players.all().filter(({ level }) => level)
  expect(game().envelopes).toEqual(bots.map(({ id }) => id))
  act(ids.Bob, roll)
  act(ids.Bob, challenge)
  expect(Object.values(game().predictions)).toEqual(['bluff', 'bluff', 'bluff'])
})

test.each([
  { right: [true, false, false], wrong: 1, earns: 2 },
  { right: [false, false, false, false, false], wrong: 0, earns: 0 },
  { right: [true, false], wrong: 1, earns: 1 },
  { right: [true, false], wrong: 3, earns: 0 },
  { right: [true, true, false, false], wrong: 0, earns: 2 },
])('right about $right and wrong $wrong times earns $earns', async ({ right, wrong, earns }) => {
  const party = await startParty(8)
  const seer = fromTurn(party).at(-1)
  const guesses = [
    ...right.map((truth) => ({ truth, says: truth ? 'true' : 'bluff' })),
    ...Array(wrong).fill({ truth: true, says: 'bluff' }),
  ]
  for (const { truth, says } of guesses) {
    party.speak(truth)
    predicting(party)(seer, says)
    party.call()
    party.host('skip')
  }
  party.host('end')
  const { points, gained } = party.event().standings.find(({ player }) => player === seer)
  expect(gained.predictions).toBe(earns)
  expect(points).toBe(party.game().points[seer] + earns)
})
