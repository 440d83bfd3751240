import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Client } from '../support/client'
import { SHORT, startEvening } from '../support/evening'
import { guests } from '../support/night'
import { roll } from '../support/rounds'

const MINUTE = 60_000
const THREE = ['Ann', 'Bob', 'Cy']

describe('host rights', () => {
  test('pass at once to the longest-seated phone when the host leaves', async () => {
    const night = await startEvening(THREE)
    await night.order('reorder', { players: ['Cy', 'Bob', 'Ann'].map(night.id) })
    await night.guest('Ann', 'leave')
    expect(night.hosts()).toEqual(['Bob'])
  })

  test('are lent after a minute offline, even in a pause, until that phone is back', async () => {
    const night = await startEvening(THREE)
    await night.order('pause', { on: true })
    await night.drop('Ann')
    await night.wait(MINUTE - 1000)
    expect(night.hosts()).toEqual(['Ann'])
    await night.wait(1000)
    await night.phone('Bob').must({ type: 'pause', on: false })
    await night.drop('Bob')
    expect(night.hosts()).toEqual(['Cy'])
    await night.reconnect('Ann')
    expect(night.hosts()).toEqual(['Ann'])
    expect(night.phone('Cy').room.desk).toBeNull()
  })

  test('go to nobody once the host has taken them away', async () => {
    const night = await startEvening(['Ann'])
    await night.order('pass-host', { player: null })
    await night.guest('Ann', 'leave')
    await night.join('Bob')
    await night.wait(2 * MINUTE)
    expect(night.hosts()).toEqual([])
  })

  test('return when the room is back at 20', async () => {
    const night = await startEvening(guests(20))
    const { player } = await night.order('add-bot', { level: 'rookie' })
    expect(night.phone('Guest 1').room.desk).toBeNull()
    await night.order('remove', { player })
    expect(night.hosts()).toEqual(['Guest 1'])
  })

  test('stay with the phone that starts a new night, whoever rejoins first', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    const [ann, bob] = [night.phone('Ann'), night.phone('Bob')]
    await ann.must({ type: 'new-night' })
    await night.join('Bob', bob.token)
    await night.join('Ann', ann.token)
    expect(night.hosts()).toEqual(['Ann'])
  })

  test('are lent if that phone does not rejoin', async () => {
    const night = await startEvening(['Ann'])
    await night.phone('Ann').must({ type: 'new-night' })
    await night.join('Bob')
    await night.wait(MINUTE)
    expect(night.hosts()).toEqual(['Bob'])
  })
})

describe('removing', () => {
  test('a guest who rejoins in the same round is the same player, and is not shown that hand', async () => {
    const night = await startEvening(THREE)
    await night.casual(...THREE)
    await night.order('start', SHORT)
    await night.guest('Bob', 'act', { turn: 0, action: roll })
    const player = night.id('Bob')
    await night.order('remove', { player })
    const phone = await night.join('Bob')
    expect(night.id('Bob')).toBe(player)
    await night.order('reinstate', { player })
    expect(phone.game.private).toEqual({ [player]: { hand: null } })
    expect(night.places()).toEqual({ Ann: 1, Bob: 2, Cy: 3 })
  })

  test('can be undone, and in the same round the seat and the dice are kept', async () => {
    const night = await startEvening(THREE)
    await night.order('start', SHORT)
    await night.guest('Bob', 'act', { turn: 0, action: roll })
    const player = night.id('Bob')
    await night.order('remove', { player })
    expect(night.host.room.desk.removed).toMatchObject([{ name: 'Bob' }])
    await night.order('reinstate', { player })
    expect(night.phone('Bob').game.private).toEqual({ [player]: { hand: [2] } })
    expect(night.host.room.players.map(({ name }) => name)).toEqual(THREE)
    await night.finish(['Bob', 'Ann', 'Cy'])
    expect(night.places()).toEqual({ Bob: 1, Ann: 2, Cy: 3 })
  })

  test('is undone in a heat even if the guest has rejoined, with no free pass', async () => {
    const night = await startEvening(guests(6))
    await night.order('tournament', { ...SHORT, tableSize: 3 })
    await night.checkIn(...guests(6))
    const [name] = night.heat()[0].players
    await night.guest(name, 'act', { turn: 0, action: roll })
    await night.order('remove', { player: night.id(name) })
    const phone = await night.join(name)
    await night.order('reinstate', { player: night.id(name) })
    expect(night.player(name)).toMatchObject({ entry: 'seated', table: 1 })
    expect(phone.game.private).toEqual({ [night.id(name)]: { hand: null } })
  })

  test('a table winner takes them out, whoever types their name, until the host reinstates them', async () => {
    const night = await startEvening(guests(6))
    await night.order('tournament', { ...SHORT, tableSize: 2 })
    const [winner] = night.heat()[0].players
    for (const table of night.heat()) await night.playTable(table)
    await night.order('remove', { player: night.id(winner) })
    expect(night.heat()[0].winner).toBeUndefined()
    await night.join(winner)
    expect(night.player(winner)).toMatchObject({ entry: 'out', outBecause: 'withdrawn' })
    expect(night.places()).not.toHaveProperty(winner)
    await night.order('reinstate', { player: night.id(winner) })
    expect(night.player(winner).entry).toBe('through')
    expect(night.places()).toHaveProperty(winner, 1)
  })

  test('hundreds of junk names takes one step', async () => {
    const night = await startEvening(['Ann'])
    const names = guests(499)
    while (names.length > 0) await Client.phone(night.hub, ...names.splice(0, 20))
    const late = await Client.phone(night.hub)
    expect((await late.send({ type: 'join', name: 'Bob' })).code).toBe('full')
    const [ann, ...junk] = (await night.order('arrivals')).arrivals
    expect(ann).toMatchObject({ name: 'Ann', address: '127.0.0.1', at: night.clock.now() })
    expect(new Set(junk.map(({ phone }) => phone)).size).toBe(25)
    await night.order('remove-many', { players: junk.map(({ player }) => player) })
    await night.join('Bob', late)
    expect(night.host.room.players.map(({ name }) => name)).toEqual(['Ann', 'Bob'])
  })
})

describe('asking for a seat', () => {
  async function annGone() {
    const night = await startEvening(['Host', 'Ann'])
    await night.drop('Ann')
    async function ask(on?: Client) {
      const phone = on ?? (await Client.phone(night.hub))
      const { request } = await phone.must({ type: 'reclaim', name: 'Ann' })
      await night.sync()
      return { phone, request }
    }
    const approve = (fields = {}) => ({
      type: 'approve',
      player: night.id('Ann'),
      allow: true,
      ...fields,
    })
    return { night, ask, approve }
  }

  test('two phones each get a number, and the host picks by it', async () => {
    const { night, ask, approve } = await annGone()
    const [thief, ann] = [await ask(), await ask()]
    expect(night.host.room.requests).toMatchObject([
      { request: thief.request },
      { request: ann.request },
    ])
    expect(ann.phone.room.requests).toEqual([
      { player: night.id('Ann'), request: ann.request, own: true },
    ])
    await night.host.must(approve({ request: ann.request }))
    await Promise.all([ann.phone.sync(), thief.phone.sync()])
    expect(ann.phone.room.yours).toEqual([night.id('Ann')])
    expect(thief.phone.room).toMatchObject({ yours: [], reclaims: [] })
  })

  test('with no number the oldest is answered, and refusing it leaves the other', async () => {
    const { night, ask, approve } = await annGone()
    const [, second] = [await ask(), await ask()]
    await night.host.must(approve({ allow: false }))
    expect(night.host.room.requests).toMatchObject([{ request: second.request }])
  })

  test('a phone cannot approve its own request', async () => {
    const { night, ask, approve } = await annGone()
    const { phone } = await ask(night.phone('Host'))
    expect((await phone.send(approve())).code).toBe('forbidden')
    await night.host.must(approve())
  })

  test.each(['is withdrawn', 'lapses', 'gives way to another name'])(
    'a request that %s cannot be approved',
    async (how) => {
      const { night, ask, approve } = await annGone()
      const { phone } = await ask()
      if (how === 'is withdrawn') await phone.must({ type: 'withdraw-reclaim' })
      else if (how === 'lapses')
        await night.clock.advance(3 * MINUTE, () => phone.sync().then(night.sync))
      else await night.join('Annie', phone)
      expect((await night.host.send(approve())).reason).toBe('no-such-entry')
    },
  )

  test('a repeat writes nothing', async () => {
    const { night, ask } = await annGone()
    const journal = () => readFileSync(join(night.hub.dataDir, 'night.journal'), 'utf8')
    const { phone, request } = await ask()
    const before = journal()
    expect((await ask(phone)).request).toBe(request)
    expect(journal()).toBe(before)
  })
})

test('a stand-in for a guest whose phone is open stays through a restart, until they act', async () => {
  const night = await startEvening(THREE)
  await night.order('start', SHORT)
  await night.order('stand-in', { player: night.id('Bob'), on: true })
  await night.restart()
  expect(night.host.game.standIns).toEqual([night.id('Bob')])
  await night.checkIn('Bob')
  expect(night.host.game.standIns).toEqual([])
})

test('the host can give or allow a name that the filter refuses', async () => {
  const night = await startEvening(['Ann'])
  await night.order('rename', { player: night.id('Ann'), name: 'Bitch' })
  const phone = await Client.phone(night.hub)
  expect((await phone.send({ type: 'join', name: 'Wank' })).reason).toBe('name-rude')
  await night.order('allow-name', { name: 'wank' })
  await night.restart()
  await night.join('Wank')
  expect((await night.phone('Wank').send({ type: 'join', name: 'Cunt' })).reason).toBe('name-rude')
})
