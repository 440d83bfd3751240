import { describe, expect, test } from 'vitest'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { startRoom, startTestHub } from '../support/hub'
import { bid, challenge, roll } from '../support/rounds'

describe('hello', () => {
  test('must come first, once, in version 1, with the right code or key', async () => {
    const hub = await startTestHub()
    const client = await Client.open(hub.socketUrl)
    const hello = (fields) => client.send({ type: 'hello', version: 1, role: 'phone', ...fields })
    const refused = [
      await client.send({ type: 'join', name: 'Ann' }),
      await hello({ version: 2, room: hub.room }),
      await hello({ room: 'NOPE' }),
      await hello({ role: 'screen', room: '' }),
      await hello({ role: 'host', key: 'guess' }),
      await hello({ role: 'admin' }),
    ]
    expect(refused.map(({ code }) => code)).toEqual([
      'forbidden',
      'version',
      'forbidden',
      'forbidden',
      'forbidden',
      'malformed',
    ])
    expect(client.room).toBeNull()
    const sloppy = ` ${[...hub.room.toLowerCase()].join(' ')}`
    expect(await hello({ room: sloppy })).toMatchObject({
      type: 'ok',
      token: expect.any(String),
      players: [],
    })
    expect((await hello({ room: hub.room })).code).toBe('illegal')
  })

  test('a valid token gets into a locked room whose code has changed, and nobody new does', async () => {
    const { hub, host, phones } = await startRoom(['Ann'])
    await host.must({ type: 'change-code' })
    await host.must({ type: 'lock', on: true })
    expect(host.room.code).not.toBe(hub.room)
    expect((await Client.resume(hub, phones[0].token)).players).toEqual(phones[0].players)
    await expect(Client.phone({ ...hub, room: host.room.code })).rejects.toThrow('locked')
  })

  test('a valid token needs no room at all', async () => {
    const { hub, phones } = await startRoom(['Ann'])
    const back = await Client.resume({ ...hub, room: null }, phones[0].token)
    expect(back.players).toEqual(phones[0].players)
  })

  test('an unknown token is treated as none', async () => {
    const phone = await Client.resume(await startTestHub(), 'from another night')
    expect([phone.token === 'from another night', phone.players]).toEqual([false, []])
  })
})

test.each([
  ['not json', null],
  ['null', null],
  ['[]', null],
  ['{"type":"ping"}', null],
  ['{"id":7,"type":"constructor"}', 7],
  ['{"id":7,"type":"act","player":1}', 7],
  ['{"id":7,"type":"configure","pace":"warp"}', 7],
])('%s is refused as malformed, and the connection lives on', async (text, id) => {
  const { host } = await startRoom([])
  host.socket.send(text)
  await host.must({ type: 'ping', future: 'fields are ignored' })
  expect(host.frames.at(-2)).toMatchObject({
    type: 'error',
    id,
    code: 'malformed',
    message: expect.any(String),
  })
})

test('the messages have their documented shapes', async () => {
  const { host, phones, onTurn } = await startRoom(['Ann', 'Bob'])
  const [ann, bob] = phones.map((phone) => phone.player)
  expect(host.room).toMatchObject({
    tournament: null,
    players: [{ id: ann, name: 'Ann', online: true, bot: false }, { id: bob }],
  })
  await host.must({ type: 'start', game: 'liars-dice' })
  await phones[0].sync()
  expect(phones[0].game).toMatchObject({
    table: 1,
    game: 'liars-dice',
    turn: expect.any(Number),
    phase: 'play',
    active: onTurn().player,
    winner: null,
    public: {
      round: 1,
      seats: [
        { player: ann, dice: 5 },
        { player: bob, dice: 5 },
      ],
      bids: [],
      claim: null,
      reveal: null,
    },
  })
  expect([phones[0].game.private, host.game.private]).toEqual([{ [ann]: { hand: null } }, {}])
})

test('at instant pace a challenge sends the reveal, then the next state, then its reply', async () => {
  const { host, onTurn, sync } = await startRoom(['Ann', 'Bob'])
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'start', game: 'liars-dice', rules: { dice: 1 } })
  let phone
  for (const action of [bid(1, 2), challenge]) {
    await sync()
    await sync()
    phone = onTurn()
    await phone.act(roll)
    await phone.act(action)
  }
  const last = phone.frames.filter(({ type }) => type !== 'room').slice(-3)
  expect(last.map((frame) => frame.phase ?? frame.type)).toEqual(['reveal', 'over', 'ok'])
  expect(last[0].public.seats.map(({ dice }) => dice)).toEqual([1, 1])
})

test('one game follows another with the same code, seats and running score', async () => {
  const { hub, host, phones } = await startRoom(['Ann', 'Bob'])
  phones.push(await Client.phone(hub, 'Cy', 'Di'))
  await host.must({ type: 'add-bot', level: 'regular' })
  await host.must({ type: 'configure', pace: 'instant' })
  phones.forEach((phone, seed) => autoplay(phone, seed))
  for (const game of ['liars-dice', 'bash']) {
    await host.must({ type: 'start', game })
    await host.until(() => host.game.phase === 'over')
    expect(host.game.public.seats.map(({ player }) => player)).toEqual(
      host.room.players.map(({ id }) => id),
    )
  }
  expect([host.room.code, host.room.summary.standings.map(({ games }) => games)]).toEqual([
    hub.room,
    [2, 2, 2, 2, 2],
  ])
  await host.must({ type: 'lobby' })
  expect(host.game).toBeNull()
  expect(hub.warnings).toEqual([])
})

test('a move is sent once to each client, and leaves the room alone', async () => {
  const { hub, host, phones, onTurn, sync } = await startRoom(['Ann', 'Bob', 'Cy'])
  const screen = await Client.screen(hub)
  await host.must({ type: 'start', game: 'bash' })
  const everyone = [host, screen, ...phones]
  await Promise.all([sync(), screen.sync()])
  for (const client of everyone) client.frames.length = 0
  await onTurn().act({ type: 'clear' })
  await onTurn().must({ type: 'rattle', player: host.game.active })
  await Promise.all([sync(), screen.sync()])
  const heard = everyone.map(({ frames }) =>
    frames.map(({ type }) => type).filter((type) => type !== 'ok'),
  )
  expect(heard).toEqual([['game', 'rattle'], ['game', 'rattle'], ['game'], ['game'], ['game']])
})

test('a new night keeps the code, and sends phones back to an empty room', async () => {
  const { hub, host, phones } = await startRoom(['Ann', 'Bob'])
  await phones[0].must({ type: 'new-night' })
  await phones[1].until(() => phones[1].closed)
  expect((await Client.resume(hub, phones[1].token)).players).toEqual([])
  expect(host.room).toMatchObject({ code: hub.room, players: [] })
})

test('--demo plays by itself', async () => {
  const host = await Client.host(await startTestHub({ demo: true }))
  expect(host.room.players.map(({ bot }) => bot)).toEqual([true, true, true, true])
  await host.must({ type: 'configure', pace: 'instant' })
  expect(await host.until(() => host.game.winner)).toEqual(expect.any(String))
})
