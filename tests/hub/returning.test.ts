import { describe, expect, test } from 'vitest'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { bid, challenge, roll } from '../support/rounds'

async function midGame(names = ['Ann', 'Bob', 'Cy']) {
  const clock = fakeClock()
  const room = await startRoom(names, { clock })
  await room.host.must({ type: 'start', game: 'liars-dice' })
  await room.sync()
  for (const phone of room.phones) await phone.act(roll)
  await room.sync()
  const { host } = room
  const drop = async (phone) => {
    await phone.close()
    await host.until(() => !host.room.players.find(({ id }) => id === phone.player).online)
  }
  return { ...room, clock, drop, wait: (time) => clock.advance(time, room.sync) }
}

test('a double tap on challenge, and a copy that arrives next round, cost one die in all', async () => {
  const { host, onTurn, sync } = await midGame()
  await onTurn().act(bid(15, 6))
  await sync()
  const phone = onTurn()
  const tap = { type: 'act', player: phone.player, turn: host.game.turn, action: challenge }
  const replies = await Promise.all([phone.send(tap), phone.send(tap)])
  await host.must({ type: 'skip' })
  replies.push(await phone.send(tap))
  expect(replies.map(({ code }) => code)).toEqual([undefined, 'stale', 'stale'])
  expect(host.game.public.seats.map(({ dice }) => dice).sort()).toEqual([4, 5, 5])
})

test('a phone that was locked for minutes comes back to its seat and dice, and its stand-in goes', async () => {
  const { hub, host, phones, drop, wait, onTurn } = await midGame()
  const phone = phones.find((each) => each !== onTurn())
  await drop(phone)
  await host.must({ type: 'stand-in', player: phone.player, on: true })
  await wait(5 * 60_000)
  const back = await Client.resume(hub, phone.token)
  expect(back.players).toEqual(phone.players)
  expect(back.game.private).toEqual(phone.game.private)
  expect(back.game.standIns).toEqual([])
})

test('clients that send nothing for 15 minutes keep their seats', async () => {
  const { host, phones, clock } = await midGame()
  const pinged = () =>
    Promise.all(
      [host, ...phones].map(({ socket }) => new Promise((resolve) => socket.once('ping', resolve))),
    )
  for (let sweep = 0; sweep < 180; sweep++) await Promise.all([pinged(), clock.advance(5000)])
  await host.sync()
  expect(host.room.players.map(({ online }) => online)).toEqual([true, true, true])
})

test('a socket that looks open but answers nothing is found out', async () => {
  const { hub, host, wait } = await midGame()
  const dead = await Client.open(hub.socketUrl, { autoPong: false })
  await dead.greet({ role: 'phone', room: hub.room })
  await dead.must({ type: 'join', name: 'Di' })
  await wait(25_000)
  expect(await host.until(() => host.room.players[3].online === false)).toBe(true)
})

test('a second tab replaces the first, and there is still one seat', async () => {
  const {
    hub,
    host,
    phones: [first],
  } = await midGame()
  const second = await Client.resume(hub, first.token)
  await first.until(() => first.closed)
  await host.sync()
  expect(first.frames.at(-1)).toEqual({ type: 'replaced' })
  expect(second.players).toEqual(first.players)
  expect(host.room.players.map(({ online }) => online)).toEqual([true, true, true])
})

test("a second Sam is asked for another name, and never sees Sam's dice", async () => {
  const { hub } = await midGame(['Sam', 'Bob'])
  const other = await Client.phone(hub)
  expect((await other.send({ type: 'join', name: ' sam ' })).code).toBe('name-taken')
  expect((await other.send({ type: 'reclaim', name: ' sam ' })).reason).toBe('player-online')
  expect(other.game.private).toEqual({})
})

test('the phone with host rights goes, and play and the TV carry on', async () => {
  const { host, phones, drop } = await midGame()
  await drop(phones[0])
  await host.must({ type: 'remove', player: phones[0].player })
  await host.must({ type: 'pass-host', player: phones[1].player })
  await phones[1].must({ type: 'pause', on: true })
  expect(phones[1].game).toMatchObject({ phase: 'play', paused: true })
})

test('one of the last two is removed: the other wins, and the removed phone is told and cannot act', async () => {
  const {
    host,
    phones: [ann, bob],
  } = await midGame(['Ann', 'Bob'])
  await host.must({ type: 'remove', player: bob.player })
  expect((await bob.act(roll)).code).toBe('forbidden')
  expect(host.game.winner).toEqual(ann.player)
  expect(bob.room.yours).toEqual([])
  expect(bob.game.private).toEqual({})
})

describe('a borrowed phone', () => {
  async function asking() {
    const room = await midGame()
    const [ann] = room.phones
    await ann.must({ type: 'join', name: 'Di' })
    await room.drop(ann)
    const borrowed = await Client.phone(room.hub)
    expect((await borrowed.send({ type: 'join', name: 'ann' })).reason).toBe('name-offline')
    await borrowed.must({ type: 'reclaim', name: 'ann' })
    const answer = (allow) => room.host.send({ type: 'approve', player: ann.player, allow })
    return { ...room, ann, borrowed, answer }
  }

  test('takes that one player with approval, but not the hand already rolled', async () => {
    const { hub, host, ann, borrowed, answer, wait, onTurn } = await asking()
    await answer(true)
    expect((await borrowed.act(roll, ann.player)).reason).toBe('stand-in')
    expect(host.room.reclaimed.player).toEqual(ann.player)
    expect(borrowed.game.private).toEqual({ [ann.player]: { hand: null } })

    const old = await Client.resume(hub, ann.token)
    expect(old.players.length).toBe(1)
    expect(ann.player in old.game.private).toBe(false)
    while (host.game.public.round === 1) {
      if (host.game.active && onTurn() !== ann)
        await onTurn().act(host.game.public.bids.length ? challenge : bid(15, 6))
      await Promise.all([borrowed.sync(), wait(4000)])
    }
    await borrowed.must({ type: 'act', player: ann.player, turn: 0, action: roll })
    expect(borrowed.game.private[ann.player].hand.length).toBeGreaterThan(3)
  })

  test('gets nothing if the host says no', async () => {
    const { borrowed, answer } = await asking()
    await answer(false)
    await borrowed.sync()
    expect(borrowed.room.yours).toEqual([])
    expect(borrowed.room.reclaims).toEqual([])
  })

  test('cannot be approved once the owner is back', async () => {
    const { hub, ann, answer } = await asking()
    await Client.resume(hub, ann.token)
    expect((await answer(true)).type).toBe('error')
  })
})

describe('moving to HTTPS', () => {
  const hello = async (hub, fields) =>
    (await Client.open(hub.socketUrl)).send({
      type: 'hello',
      version: 1,
      role: 'phone',
      room: hub.room,
      ...fields,
    })

  test('spends a ticket once, keeps the seat, and revokes the old token', async () => {
    const {
      hub,
      phones: [ann],
    } = await midGame()
    const { ticket } = await ann.must({ type: 'secure' })
    expect((await hello(hub, { token: ann.token })).players).toEqual(ann.players)
    expect((await hello(hub, { ticket })).players).toEqual([])

    const moved = await hello(hub.secure, { ticket })
    expect(moved.players).toEqual(ann.players)
    expect(moved.token === ann.token).toBe(false)
    expect((await hello(hub, { token: ann.token })).code).toBe('moved')
    expect((await hello(hub.secure, { ticket })).players).toEqual([])
    expect((await hello(hub.secure, { ticket, token: moved.token })).players).toEqual(ann.players)
  })

  test('a ticket lasts ten minutes', async () => {
    const {
      hub,
      phones: [ann],
      wait,
    } = await midGame()
    const { ticket } = await ann.must({ type: 'secure' })
    await wait(10 * 60_000)
    expect((await hello(hub.secure, { ticket })).players).toEqual([])
  })
})
