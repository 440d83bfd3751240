import { describe, expect, test } from 'vitest'
import { Client } from '../support/client'
import { startEvening } from '../support/evening'

const WEEK = 7 * 24 * 60 * 60_000

async function league() {
  const night = await startEvening()
  const tokens = new Map<string, string>()

  /** `Name@red` comes on the phone called red, and a bare name on a new phone. */
  async function arrive(guest: string) {
    const [name, colour] = guest.split('@')
    const phone = await night.join(name, tokens.get(colour))
    if (colour) tokens.set(colour, phone.token)
    return name
  }

  /** A night that ends in the order given, a week after the last. */
  async function playNight(...order: string[]) {
    const names = []
    for (const guest of order) names.push(await arrive(guest))
    await night.casual(...names)
    await night.newNight()
    night.clock.shift(WEEK)
  }

  const person = async (name: string, season?: string) =>
    (await night.league(season)).standings.find((line) => line.name === name).person
  const table = async () =>
    (await night.league()).standings.map(({ name, points }) => `${name} ${points}`)
  const known = (name: string) => night.phone(name).room.known
  const answer = (name: string, same: boolean) =>
    night.guest(name, 'identify', { person: known(name)[0].person, same })
  return { night, tokens, arrive, playNight, person, table, known, answer }
}

describe('a season', () => {
  test('adds up points by place, and takes a known name for that person', async () => {
    const { night, playNight, table } = await league()
    await playNight('Ann', 'Bob', 'Cy')
    await playNight('cy', 'Ann')
    expect(await table()).toEqual(['Ann 27', 'Cy 24', 'Bob 12'])
    expect((await night.league()).nights.map(({ winners }) => winners)).toEqual([['Cy'], ['Ann']])
  })

  test('starts empty, and the old one can still be read', async () => {
    const { night, playNight } = await league()
    await playNight('Ann', 'Bob')
    await night.order('new-season', { name: 'Spring' })
    const { seasons, standings } = await night.league()
    expect(standings).toEqual([])
    expect((await night.league(seasons[0].id)).standings).toMatchObject([
      { name: 'Ann', points: 14 },
      { name: 'Bob', points: 10 },
    ])
  })

  test('gives computer players no place, and holds a tournament once', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.order('add-bot', { level: 'rookie' })
    await night.order('tournament', { game: 'bash', tableSize: 4 })
    await night.checkIn('Ann', 'Bob')
    await night.order('end')
    const tonight = night.host.room.night
    await night.newNight()
    expect((await night.league()).nights).toHaveLength(1)
    expect((await night.order('league-night', { night: tonight })).results).toMatchObject([
      { place: 1 },
      { place: 2 },
    ])
  })
})

test('many questions at once are all answered', async () => {
  const { night, playNight } = await league()
  await playNight('Ann', 'Bob')
  const { id } = (await night.league()).nights[0]
  const asking = Array.from({ length: 40 }, () =>
    night.host.send({ type: 'league-night', night: id }),
  )
  expect((await Promise.all(asking)).filter(({ type }) => type !== 'ok')).toEqual([])
})

describe('who a guest is', () => {
  test('a phone whose page was open at New night is known next week', async () => {
    const { night, playNight, tokens } = await league()
    await playNight('Ann@red', 'Bob')
    const { token } = await Client.resume(night.hub, tokens.get('red'))
    await night.newNight()
    const phone = await Client.open(night.hub.socketUrl)
    const hello = { type: 'hello', version: 1, role: 'phone', room: night.hub.room, token }
    expect((await phone.must(hello)).knownAs).toBe('Ann')
  })

  test('last night’s token needs the room code again', async () => {
    const { night, playNight, tokens } = await league()
    await playNight('Ann@red', 'Bob')
    const phone = await Client.open(night.hub.socketUrl)
    const hello = { type: 'hello', version: 1, role: 'phone', token: tokens.get('red') }
    expect((await phone.send(hello)).reason).toBe('wrong-room')
  })

  test('the same phone with the same name is sure, and is not asked', async () => {
    const { playNight, arrive, known } = await league()
    await playNight('Ann@red', 'Bob')
    await arrive('ann@red')
    expect(known('ann')).toMatchObject([{ name: 'Ann', sure: true }])
  })

  test('a phone that borrowed a name does not take its history along', async () => {
    const { playNight, table } = await league()
    await playNight('Maya@red', 'Bob')
    await playNight('Maya@green', 'Bob')
    await playNight('Stinky@green', 'Bob')
    expect(await table()).toEqual(['Bob 30', 'Maya 28', 'Stinky 14'])
  })

  test('a phone that takes up the name of a guest who left tonight is not learnt as theirs', async () => {
    const { night, arrive, known } = await league()
    for (const guest of ['Maya@red', 'Bob']) await arrive(guest)
    await night.tournament('Maya', 'Bob')
    await night.guest('Maya', 'leave')
    await arrive('Maya@green')
    await night.casual('Maya', 'Bob')
    await night.newNight()
    await arrive('Maya@green')
    expect(known('Maya')).toMatchObject([{ sure: false }])
    await night.guest('Maya', 'leave')
    await arrive('Maya@red')
    expect(known('Maya')).toMatchObject([{ sure: true }])
  })

  test('a namesake of a champion who has left says “no”, and the title stays', async () => {
    const { night, playNight, arrive, answer, table } = await league()
    await playNight('Sam@red', 'Bob')
    for (const guest of ['Sam@red', 'Bob']) await arrive(guest)
    await night.tournament('Sam', 'Bob')
    await night.guest('Sam', 'leave')
    await arrive('Sam@green')
    await answer('Sam', false)
    expect(await table()).toEqual(['Sam 28', 'Bob 20'])
    expect(night.phone('Sam').room.yours).toEqual([expect.not.stringMatching(night.id('Sam'))])
  })

  test('a known name on a new phone is asked, and a “no” makes a second person', async () => {
    const { night, playNight, arrive, known, answer, table } = await league()
    const playedAt = night.clock.now()
    await playNight('Sam@red', 'Bob')
    for (const guest of ['Sam@green', 'Bob']) await arrive(guest)
    expect(known('Sam')).toMatchObject([{ name: 'Sam', playedAt, sure: false }])
    await answer('Sam', false)
    expect(known('Sam')).toEqual([])
    await night.casual('Bob', 'Sam')
    await night.newNight()
    await playNight('Sam@red', 'Bob')
    expect(await table()).toEqual(['Bob 34', 'Sam 28', 'Sam 10'])
  })

  test('a “yes” teaches the league the new phone', async () => {
    const { night, playNight, arrive, known, answer } = await league()
    await playNight('Sam@red', 'Bob')
    for (const guest of ['Sam@green', 'Bob']) await arrive(guest)
    await answer('Sam', true)
    await night.casual('Bob', 'Sam')
    await night.newNight()
    await arrive('Sam@green')
    expect(known('Sam')).toMatchObject([{ sure: true }])
  })

  test('a “yes” can be taken back after a tournament, and its result goes along', async () => {
    const { night, playNight, arrive, answer, table } = await league()
    await playNight('Bob', 'Sam@red')
    for (const guest of ['Sam@green', 'Bob']) await arrive(guest)
    await answer('Sam', true)
    await night.tournament('Sam', 'Bob')
    await answer('Sam', false)
    expect(await table()).toEqual(['Bob 24', 'Sam 14', 'Sam 10'])
  })
})

describe('the host', () => {
  test('splits two guests of one name, and each phone goes with its nights', async () => {
    const { night, playNight, person, table } = await league()
    await playNight('Sam@red', 'Bob')
    await playNight('Bob', 'Sam@green')
    const sam = await person('Sam')
    const [second, first] = (await night.order('person', { person: sam })).person.nights
    const split = (nights) =>
      night.host.send({ type: 'split-person', person: sam, nights, name: 'Sam K' })
    expect((await split([first.id, second.id])).reason).toBe('split-all')
    await split([first.id])
    await playNight('Sam K@red', 'Sam@green')
    expect(await table()).toEqual(['Sam K 28', 'Bob 24', 'Sam 20'])
  })

  test('renames a person, who still answers to the old name', async () => {
    const { night, playNight, person, table } = await league()
    await playNight('Ann', 'Bob')
    await night.order('rename-person', { person: await person('Ann'), name: 'Ann Lee' })
    await playNight('Ann', 'Bob')
    expect(await table()).toEqual(['Ann Lee 28', 'Bob 20'])
  })

  test('merges entries, which count once a night and keep the name that was chosen', async () => {
    const { night, playNight, person, table } = await league()
    await playNight('Ann', 'Bob')
    await playNight('Annie', 'Ann', 'Bob')
    await night.order('merge-people', { keep: await person('Ann'), merge: await person('Annie') })
    expect(await table()).toEqual(['Ann 31', 'Bob 20'])
    await playNight('Annie', 'Bob')
    expect(await table()).toEqual(['Ann 45', 'Bob 30'])
  })

  test('merges a guest who is here tonight, and New night keeps the name', async () => {
    const { night, playNight, arrive, person, table } = await league()
    await playNight('Ann', 'Bob')
    for (const guest of ['Annie', 'Bob']) await arrive(guest)
    await night.tournament('Annie', 'Bob')
    await night.order('merge-people', { keep: await person('Ann'), merge: await person('Annie') })
    await night.casual('Annie', 'Bob')
    await night.newNight()
    expect(await table()).toEqual(['Ann 28', 'Bob 20'])
  })

  test('finds and merges people across seasons', async () => {
    const { night, playNight } = await league()
    await playNight('Zoë Y', 'Bob')
    await night.order('new-season', { name: 'Spring' })
    await playNight('Zoey', 'Bob')
    const { people } = await night.order('find-people', { text: 'ZOEY' })
    expect(people.map(({ name }) => name)).toEqual(['Zoey', 'Zoë Y'])
    await night.order('merge-people', { keep: people[1].person, merge: people[0].person })
    expect((await night.order('find-people', { text: 'zoe' })).people).toMatchObject([
      { name: 'Zoë Y', entries: 2 },
    ])
  })

  test('deletes a person, who does not come back that night, and others keep their places', async () => {
    const { night, arrive, person, table } = await league()
    for (const guest of ['Ann', 'Bob']) await arrive(guest)
    await night.tournament('Ann', 'Bob')
    await night.order('delete-person', { person: await person('Ann') })
    await night.casual('Ann', 'Bob')
    await night.newNight()
    expect(await table()).toEqual(['Bob 10'])
  })
})

describe('a sheet', () => {
  async function exported(fields: object) {
    const { night, playNight } = await league()
    await playNight('Zoë', '=1+1', '"Al", Jr', '-me')
    const reply = await night.host.send({ type: 'export', sheet: 'standings', ...fields })
    return reply.csv?.split('\r\n') ?? reply.code
  }

  test('opens in Excel with its accents, and no name runs as a formula', async () => {
    expect(await exported({})).toEqual([
      '\ufeff"Place","Name","Points","Nights","Nights won"',
      '1,"Zoë",20,1,1',
      `2,"'=1+1",14,1,0`,
      '3,"""Al"", Jr",12,1,0',
      `4,"'-me",10,1,0`,
      '',
    ])
  })

  test.each([
    ['de-DE', '"Platz";"Name";"Punkte";"Abende";"Gewonnene Abende"', '1;"Zoë";20;1;1'],
    ['es-MX', '"Puesto","Nombre","Puntos","Noches","Noches ganadas"', '1,"Zoë",20,1,1'],
    ['it-IT', '"Place";"Name";"Points";"Nights";"Nights won"', '1;"Zoë";20;1;1'],
  ])('for %s has its separator and headings', async (locale, headings, first) => {
    expect((await exported({ locale })).slice(0, 2)).toEqual([`\ufeff${headings}`, first])
  })

  test('is refused for a locale that is no locale', async () => {
    expect(await exported({ locale: 'not a locale' })).toBe('malformed')
  })
})
