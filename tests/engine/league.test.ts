import { expect, test } from 'vitest'
import { deletePerson, leagueView, mergePeople, newSeason } from '#main/engine/index'
import { exportSheet } from '#main/hub/sheets'
import { startNight } from '../support/night'

function league() {
  const { join, phone, host, ids, night, engine } = startNight()
  const view = (season?): any => leagueView(night.league.value, season)

  /** A night that ends in the order given. `Name@token` arrives on the phone that held that token. */
  function playNight(...order: string[]) {
    for (const [name, token] of order.map((guest) => guest.split('@')))
      join(name, phone(token, token))
    const players = order.map((guest) => ids[guest.split('@')[0]])
    engine.run(() =>
      players.forEach((player, index) =>
        night.scores.set(player, {
          player,
          games: 1,
          wins: Number(!index),
          points: -index,
          votes: 0,
          rightVotes: 0,
          tournamentPlace: null,
        }),
      ),
    )
    host('new-night')
  }

  const table = (season?) => view(season).standings.map(({ name, points }) => `${name} ${points}`)
  const person = (name) => view().standings.find((line) => line.name === name).person
  return { playNight, view, table, person, night, engine }
}

test('a season adds up points by place, and knows a guest by name', () => {
  const { playNight, table, view } = league()
  playNight('Ann', 'Bob', 'Cy')
  playNight('cy', 'Ann')
  expect(table()).toEqual(['Ann 17', 'cy 15', 'Bob 7'])
  expect(view().nights.map(({ winners }) => winners)).toEqual([['cy'], ['Ann']])
})

test('a phone is known under a new name, and outranks a name', () => {
  const { playNight, table } = league()
  playNight('Ann@red', 'Bob@blue')
  playNight('Ann@green', 'Annie@red')
  expect(table()).toEqual(['Annie 17', 'Ann 10', 'Bob 7'])
})

test('merged entries add up, count once a night, and answer to both names', () => {
  const { playNight, table, person, night, engine } = league()
  playNight('Ann', 'Bob')
  playNight('Annie', 'Ann', 'Bob')
  engine.run(() => mergePeople(night, person('Ann'), person('Annie')))
  expect(table()).toEqual(['Ann 20', 'Bob 12'])
  playNight('Annie', 'Bob')
  expect(table()).toEqual(['Annie 30', 'Bob 19'])
})

test('a deleted person leaves no trace, and others keep their places', () => {
  const { playNight, table, person, night, engine } = league()
  playNight('Ann@red', 'Bob')
  engine.run(() => deletePerson(night, person('Ann')))
  expect(table()).toEqual(['Bob 7'])
  expect(JSON.stringify(night.league.value)).not.toMatch(/Ann|"red"/)
})

test('a new season starts empty, and the old one can still be read', () => {
  const { playNight, table, view, night, engine } = league()
  playNight('Ann', 'Bob')
  engine.run(() => newSeason(night, 'Spring'))
  expect([table(), table(view().seasons[0].id)]).toEqual([[], ['Ann 10', 'Bob 7']])
})

test('computer players take no place, and a night is recorded once however often it is written', () => {
  const { host, playUntil, night, guest, ids } = startNight(['Ann', 'Bob'])
  host('add-bot', { level: 'rookie' })
  host('tournament', { game: 'bash', tableSize: 4 })
  for (const name of ['Ann', 'Bob']) guest(ids[name], 'check-in')
  host('end')
  playUntil('over')
  expect(night.league.value.nights).toHaveLength(1)
  host('new-night')
  expect(night.league.value.nights).toMatchObject([{ results: [{ place: 1 }, { place: 2 }] }])
  expect(night.league.value.people).toHaveLength(2)
})

test('a sheet opens in Excel with its accents, and no name runs as a formula', () => {
  const { playNight, night } = league()
  playNight('Zoë', '=1+1', '"Al", Jr', '-me')
  const { csv }: any = exportSheet(night.league.value, { sheet: 'standings' })
  expect(csv.split('\r\n')).toEqual([
    '\ufeff"Place","Name","Points","Nights","Nights won"',
    '1,"Zoë",10,1,1',
    `2,"'=1+1",7,1,0`,
    '3,"""Al"", Jr",5,1,0',
    `4,"'-me",4,1,0`,
    '',
  ])
})
