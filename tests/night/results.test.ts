import { describe, expect, test } from 'vitest'
import { SHORT, startEvening } from '../support/evening'
import { guests } from '../support/night'

const CHECK_IN = 180_000

async function drawn(count: number, tableSize: number) {
  const night = await startEvening(guests(count))
  await night.order('tournament', { ...SHORT, tableSize })
  return night
}

describe('each event keeps its own result', () => {
  test('a second tournament leaves the first champion their title and points', async () => {
    const night = await startEvening(['Ann', 'Bob', 'Cy'])
    await night.tournament('Ann', 'Bob', 'Cy')
    await night.tournament('Bob', 'Cy', 'Ann')
    const { nights, standings } = await night.league()
    expect(nights.map(({ winners }) => winners)).toEqual([['Bob'], ['Ann']])
    expect(standings).toMatchObject([
      { name: 'Ann', points: 17, titles: 1, nights: 1 },
      { name: 'Bob', points: 17, titles: 1, nights: 1 },
      { name: 'Cy', points: 12, titles: 0, nights: 1 },
    ])
    expect(night.host.room.summary.events).toMatchObject([
      { state: 'finished', champions: [{ name: 'Ann' }] },
      { state: 'finished', champions: [{ name: 'Bob' }] },
    ])
  })

  test('games after a tournament rank by their own points', async () => {
    const night = await startEvening(['Ann', 'Bob', 'Cy'])
    await night.tournament('Ann', 'Bob', 'Cy')
    await night.casual('Cy', 'Bob', 'Ann')
    expect(night.host.room.summary.standings).toMatchObject([
      { name: 'Cy', place: 1, points: 2 },
      { name: 'Bob', place: 2, points: 1 },
      { name: 'Ann', place: 3, points: 0 },
    ])
  })

  test('games before a tournament are an event of their own', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.casual('Bob', 'Ann')
    await night.tournament('Ann', 'Bob')
    expect((await night.league()).nights).toMatchObject([
      { kind: 'knockout', winners: ['Ann'], games: 1 },
      { kind: 'casual', winners: ['Bob'], games: 1 },
    ])
  })

  test('games won break a tie on points', async () => {
    const night = await startEvening(['Ann', 'Bob', 'Cy'])
    await night.casual('Ann', 'Bob', 'Cy')
    await night.casual('Cy', 'Bob', 'Ann')
    expect(night.places()).toEqual({ Ann: 1, Cy: 1, Bob: 3 })
  })

  test('past games stand when a computer player is removed', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    const { player } = await night.order('add-bot', { level: 'rookie' })
    await night.order('start', SHORT)
    while (night.host.game.phase !== 'over') await night.step(1)
    const { standings } = night.host.room.summary
    await night.order('remove', { player })
    await night.order('lobby')
    expect(standings).toHaveLength(3)
    expect(night.host.room.summary.standings).toEqual(standings)
  })

  test('the jury’s votes go with a game that the host ends', async () => {
    const night = await startEvening(['Ann', 'Bob', 'Cy'])
    await night.order('start', SHORT)
    await night.join('Di')
    while (night.host.game.public.bids.at(-1)?.count !== 3) await night.step(1, 'Cy')
    await night.guest('Di', 'vote', { turn: night.host.game.turn, says: 'bluff' })
    await night.knockOut('Cy')
    expect(night.host.room.summary.standings).toMatchObject([{ name: 'Di', rightVotes: 1 }])
    await night.order('end')
    expect(night.host.game.story.stopped).toBe(true)
    expect(night.host.room.summary.standings).toEqual([])
  })
})

describe('absence is never a place', () => {
  test('no-shows get no place, award, points or seat in the final', async () => {
    const night = await drawn(6, 4)
    const [first, second] = night.heat()
    const noShows = first.players.slice(1)
    await night.checkIn(first.players[0])
    await night.playTable(second)
    await night.order('start-table', { table: first.table })
    await night.knockOut(undefined, first.table)
    const { places, awards } = night.host.games.get(first.table).story
    expect(places.flat().map(night.nameOf)).toEqual([first.players[0]])
    expect(awards.filter(({ player }) => noShows.includes(night.nameOf(player)))).toEqual([])
    expect(night.player(noShows[0]).outBecause).toBe('absent')

    await night.order('next-heat')
    expect(night.heat()[0].players).toEqual([first.players[0], ...second.players.slice(0, 2)])
    await night.playTable(night.heat()[0])
    const came = [first.players[0], ...second.players].sort()
    expect(Object.keys(night.places()).sort()).toEqual(came)
    expect(Object.keys(await night.points()).sort()).toEqual(came)
  })

  test('players removed in the first round have no place', async () => {
    const night = await drawn(5, 8)
    const [one, two, ...rest] = night.heat()[0].players
    await night.checkIn(one, two, ...rest)
    for (const name of [one, two]) await night.order('remove', { player: night.id(name) })
    while (night.host.game.phase !== 'over') await night.knockOut(undefined)
    expect(Object.keys(night.places()).sort()).toEqual(rest.sort())
    expect(Object.keys(await night.points()).sort()).toEqual(rest.sort())
  })

  test('a player who leaves on seeing that they are beaten keeps their place', async () => {
    const night = await startEvening(['Ann', 'Bob', 'Cy'])
    await night.order('start', SHORT)
    while (night.host.game.phase !== 'reveal') await night.step(1, 'Cy')
    await night.guest('Cy', 'leave')
    await night.order('skip')
    await night.finish(['Ann', 'Bob'])
    expect(night.places()).toEqual({ Ann: 1, Bob: 2, Cy: 3 })
  })

  test('a latecomer who plays only a friendly has no place or points', async () => {
    const night = await drawn(4, 2)
    const [first, second] = night.heat()
    await night.checkIn(...second.players)
    await night.playTable(first)
    await night.join('Late')

    await night.guest(first.players[1], 'friendly', { on: true })
    await night.guest('Late', 'start-friendly')
    await night.finish(['Late', first.players[1]], night.player('Late').table)
    await night.finish(second.players, second.table)
    await night.order('next-heat')
    await night.playTable(night.heat()[0])
    expect(night.places()).not.toHaveProperty('Late')
    expect(await night.points()).not.toHaveProperty('Late')
  })

  test.each(['reinstated after a no-show', 'moved in mid-game'])(
    'a player %s is placed by the last table that they played at',
    async (how) => {
      const night = await drawn(9, 3)
      const [early, third, late] = [...night.heat()].reverse()
      const [mover, ...others] = early.players
      const player = night.id(mover)
      await night.checkIn(...others)
      await night.playTable(third)
      await night.order('start-table', { table: early.table })
      if (how === 'moved in mid-game') {
        await night.checkIn(mover)
        await night.order('move', { player, table: late.table })
      } else {
        await night.knockOut(undefined, early.table)
        await night.order('reinstate', { player })
      }
      const [winner, ...beaten] = late.players
      await night.playTable(night.heat()[0], [winner, mover, ...beaten])
      while (night.host.room.tournament.stage === 'heat') await night.step(early.table, others[1])
      await night.order('next-heat')
      await night.playTable(night.heat()[0])
      expect(night.places()).toMatchObject({ [mover]: 4, [third.players[1]]: 4 })
    },
  )
})

describe('a champion', () => {
  async function cutShort() {
    const night = await drawn(6, 2)
    const tables = night.heat()
    for (const table of tables) await night.playTable(table)
    return { night, winner: tables[0].players[0], loser: tables[0].players[1] }
  }

  test('is nobody in a tournament that was cut short, whose leaders share their last place', async () => {
    const { night, winner, loser } = await cutShort()
    await night.order('end-tournament')
    await night.newNight()
    const { nights, standings } = await night.league()
    expect(standings.filter(({ titles }) => titles > 0)).toEqual([])
    expect(nights).toMatchObject([{ finished: false, winners: [] }])
    expect(await night.points()).toMatchObject({ [winner]: 14, [loser]: 12 })
  })

  test.each(['end-tournament', 'new-night'])('%s can leave it out of the league', async (type) => {
    const { night } = await cutShort()
    await night.host.must({ type, count: false })
    await night.newNight()
    expect(await night.league()).toMatchObject({ nights: [], standings: [] })
  })

  test('is waited for when no finalist checks in', async () => {
    const night = await drawn(3, 4)
    await night.wait(2 * CHECK_IN)
    expect(night.host.room.tournament).toMatchObject({ stage: 'heat', held: true, until: null })
    await night.playTable(night.heat()[0])
    expect(night.host.room.tournament.champion).toBe(night.id(night.heat()[0].players[0]))
  })

  test('is still to be had after a final that was started with nobody there', async () => {
    const night = await drawn(2, 4)
    await night.order('start-table', { table: 1 })
    await night.wait(60_000)
    expect(night.host.room.tournament).toMatchObject({ stage: 'heat', held: true })
    await night.playTable(night.heat()[0])
    expect(night.host.room.tournament.stage).toBe('over')
  })

  test('is not the first player whom the host reinstates into an empty final', async () => {
    const night = await drawn(4, 2)
    await night.wait(2 * CHECK_IN)
    expect(night.heat()).toMatchObject([{ stage: 'seating', players: [] }])
    for (const name of ['Guest 1', 'Guest 2'])
      await night.order('reinstate', { player: night.id(name) })
    await night.playTable(night.heat()[0], ['Guest 2', 'Guest 1'])
    expect(night.places()).toEqual({ 'Guest 2': 1, 'Guest 1': 2 })
  })

  test.each([0, 1])('is won at the only table left when table %i breaks up', async (index) => {
    const night = await drawn(4, 3)
    await night.guest(night.heat()[index].players[0], 'leave')
    const [final] = night.heat()
    await night.playTable(final)
    expect(night.host.room.tournament.champion).toBe(night.id(final.players[0]))
  })

  test('is not a guest who was never seen', async () => {
    const night = await drawn(4, 2)
    const [played, deserted] = night.heat()
    await night.playTable(played)
    await night.guest(deserted.players[0], 'leave')
    await night.wait(CHECK_IN)
    expect(night.player(deserted.players[1])).toMatchObject({ entry: 'out', outBecause: 'absent' })
  })

  test('is not one of several who are removed together', async () => {
    const night = await drawn(3, 4)
    await night.checkIn(...guests(3))
    await night.knockOut('Guest 3')
    await night.order('remove-many', { players: ['Guest 1', 'Guest 2'].map(night.id) })
    await night.order('start-table', { table: 1 })
    expect(await night.points()).toEqual({ 'Guest 3': 10 })
  })

  test('who leaves while the last reveal is on show has still won', async () => {
    const night = await drawn(2, 4)
    await night.checkIn(...guests(2))
    while (night.host.game.phase !== 'reveal') await night.step(1, 'Guest 2')
    await night.guest('Guest 1', 'leave')
    expect(await night.points()).toEqual({ 'Guest 1': 14, 'Guest 2': 10 })
  })

  test('by walkover is in the league', async () => {
    const night = await drawn(2, 4)
    await night.checkIn('Guest 1')
    await night.guest('Guest 2', 'leave')
    expect((await night.league()).standings).toMatchObject([{ name: 'Guest 1', titles: 1 }])
  })
})
