import { Guest } from '../support/guest'
import { dealWithOpener, expect, idOf, playShortGame, QUICK, test } from './table'

test('the host’s phone is warned at 20 players, told at 21, and has its controls back at 20', async ({
  host,
  openPhone,
}) => {
  const ada = await new Guest(await openPhone(QUICK)).join('Ada')
  const addBot = () => host.must({ type: 'add-bot', level: 'regular' })
  for (let players = 1; players < 20; players++) await addBot()
  await expect(ada.notices).toContainText('With more than 20 players only the laptop can host')

  const { player } = await addBot()
  await expect(ada.notices).toContainText('They come back here at 20.')
  await expect(ada.button('Host controls')).toBeHidden()

  await host.must({ type: 'remove', player })
  await expect(ada.notices).toContainText('This phone now has the host controls.')
  await expect(ada.button('Host controls')).toBeVisible()
})

test('a phone is told when it inherits the host controls, and when they pass on', async ({
  host,
  seat,
  openPhone,
}) => {
  const first = await seat('Ben')
  const ada = await new Guest(await openPhone(QUICK)).join('Ada')
  const last = await seat('Cyd')
  await first.must({ type: 'leave', player: first.player })
  await expect(ada.notices).toContainText('This phone now has the host controls.')

  await host.must({ type: 'pass-host', player: last.player })
  await expect(ada.notices).toContainText('This phone no longer has the host controls.')
})

test('seating by tapping in mid-game gives the cup back, without waiting for an absent guest', async ({
  duel,
  host,
  seat,
}) => {
  const { ada, adaId, ben } = duel
  const absent = await seat('Cyd')
  await dealWithOpener(host, adaId, 'liars-dice')
  await ada.roll()
  const dice = await ada.peek()
  await absent.close()
  await ada.button('Menu').tap()

  await host.must({ type: 'seating', on: true })
  await expect(ada.page.getByText('The game waits')).toBeVisible()
  await ada.button('Ada is next').tap()
  await ben.must({ type: 'tap', player: ben.player })
  expect(await ada.peek()).toEqual(dice)
})

test('an announcement that was dismissed shows again only when it is made again', async ({
  duel: { ada },
  host,
}) => {
  const announce = () => host.must({ type: 'announce', text: 'Last orders' })
  await announce()
  await ada.button('OK').tap()
  await expect(ada.notices).not.toContainText('Last orders')
  await announce()
  await expect(ada.notices).toContainText('Last orders')

  await ada.button('OK').tap()
  await ada.page.reload()
  await ada.heading('You’re in, Ada!').waitFor()
  await expect(ada.notices).not.toContainText('Last orders')
})

test('phones say that the host ended the game', async ({ duel, host }) => {
  await duel.start('liars-dice')
  await host.must({ type: 'end' })
  const main = duel.ada.page.getByRole('main')
  await expect(main).toContainText('The host ended the game')

  await host.must({ type: 'lobby' })
  await expect(main).not.toContainText('The host ended the game')
})

test('phones say so too when the host’s End decides a tournament table', async ({ duel, host }) => {
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 4 })
  await duel.ben.must({ type: 'check-in', player: duel.ben.player })
  await duel.ada.button('I’m at the table').tap()
  await host.until(() => host.game?.phase === 'play')
  await host.must({ type: 'end', table: 1 })
  await expect(duel.ada.page.getByRole('main')).toContainText('The host ended the game')
})

test.describe('after a game, the host’s phone', () => {
  let ada: Guest

  test.beforeEach(async ({ host, seat, openPhone }) => {
    const players = [await seat('Ben'), await seat('Cyd')]
    await playShortGame(host, ...players)
    ada = await new Guest(await openPhone(QUICK)).join('Ada')
    await host.must({ type: 'pass-host', player: idOf(players[0], 'Ada') })
  })

  test('shows the night’s summary, and takes the TV to its lobby', async ({ host }) => {
    await ada.button('Tonight').tap()
    await expect(ada.page.getByRole('main')).toContainText(/Ben.*Cyd|Cyd.*Ben/s)
    await ada.button('Close').tap()

    await ada.button('Lobby').tap()
    await expect.poll(() => host.game).toBeNull()
  })

  test('starts the set that was picked since, under its saved name', async ({ host }) => {
    const lineup = { game: 'liars-dice', rules: { dice: 3, ones: 'dudo' } }
    await host.must({ type: 'save-rules', name: 'Friday', ...lineup })
    await host.must({ type: 'pick', ...lineup })

    await ada.button(/^Start Liar’s Dice\s*Friday/).tap()
    await expect.poll(() => host.game.public.rules).toMatchObject(lineup.rules)
  })
})
