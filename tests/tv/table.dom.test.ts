import { expect, test } from 'vitest'
import { Client } from '../support/client'
import { find, findText, openTv, press, text, texts, within } from '../support/dom'
import { startRoom } from '../support/hub'

/** The host's TV at a game of Liar's Dice, with a phone for each name. */
async function watchGame(...names: string[]) {
  const room = await startRoom(names)
  await room.host.must({ type: 'start', game: 'liars-dice' })
  await room.sync()
  await openTv(room.hub)
  return room
}

async function openPlayers() {
  await press('Menu')
  await press('Players', 'tab')
}

test('a cup rattles while its owner shakes, and slams when the dice settle', async () => {
  const [ada] = (await watchGame('Ada', 'Bo')).phones
  const seats = within(await find('list', 'Seats')).getAllByRole('listitem')
  const seat = seats.find((it) => it.textContent.includes('Ada'))
  const cup = () => seat.querySelector('[data-cup]').getAttribute('data-cup')
  expect(cup()).toBe('resting')
  await expect
    .poll(() => ada.must({ type: 'rattle', player: ada.player }).then(cup))
    .toBe('rattling')
  await ada.act({ type: 'roll' })
  await expect.poll(cup).toBe('slam')
})

test('the TV names a player who has gone, and sees their seat to another phone', async () => {
  const { hub, host, onTurn } = await watchGame('Ada', 'Bo', 'Cy')
  const player = host.game.active
  const { name } = host.room.players.find(({ id }) => id === player)
  await onTurn().close()

  await expect.poll(() => text('[data-ask]')).toBe(`${name} is offline`)
  await press('Remove')
  expect(await find('alertdialog')).toHaveTextContent(`Remove ${name}?`)
  await press('Cancel')
  await press('Let a robot play')
  expect(await find('img', `A robot plays for ${name}`)).toBeVisible()

  const borrowed = await Client.phone(hub)
  await borrowed.must({ type: 'reclaim', name })
  await press('Allow')
  await expect.poll(() => texts('[role=status]')).toEqual([`${name} moved to another phone`])
  await borrowed.until(() => borrowed.room.yours.includes(player))
})

test('seating by tapping in mid-game shows on the TV, which can finish it', async () => {
  const cy = (await watchGame('Ada', 'Bo', 'Cy')).phones[2]
  await openPlayers()
  await press('Seat by tapping')
  expect(await findText('The game is paused. The new order starts next round.')).toBeVisible()
  await cy.must({ type: 'tap', player: cy.player })
  await expect.poll(() => findText('Next: whoever sits left of')).toHaveTextContent('Cy')
  await press('Done')
  await expect.poll(() => document.querySelector('[data-prompt]')).toBeVisible()
})

test('in mid-game the menu says that a new order starts next round', async () => {
  await watchGame('Ada', 'Bo', 'Cy')
  await openPlayers()
  await press(/^Bo/)
  expect(await find('dialog')).toHaveTextContent('A new order starts next round.')
})

test('a robot added in mid-game is named at the table', async () => {
  const { host } = await watchGame('Ada', 'Bo')
  await host.must({ type: 'add-bot', level: 'rookie' })
  const { name } = await host.until(() => host.room.players.find(({ bot }) => bot))
  await expect.poll(() => texts('.late')).toEqual([`${name}is on the jury`])
})

test('a saved set of rules goes by its name', async () => {
  const { hub, host } = await startRoom([])
  const lineup = { game: 'liars-dice', rules: { dice: 2 } }
  await host.must({ type: 'save-rules', ...lineup, name: 'Fridays' })
  await openTv(hub)
  await find('button', 'Show on another TV')
  await host.must({ type: 'pick', ...lineup })
  expect(await findText('Fridays · 2 dice')).toBeVisible()
})

test('last round’s marks are there after a reload', async () => {
  const { hub, host, sync, onTurn } = await watchGame('Ada', 'Bo')
  await host.must({ type: 'configure', pace: 'instant' })
  const bid = { type: 'bid', count: 10, face: 6 }
  for (const action of [{ type: 'roll' }, bid, { type: 'roll' }, { type: 'challenge' }]) {
    await sync()
    await onTurn().act(action)
  }
  await host.until(() => host.game.public.round === 2)
  await openTv(hub)
  await expect.poll(() => text('.last-round')).toContain('Last round')
  const recap = within(document.querySelector('.last-round'))
  expect(recap.getAllByRole('img', { name: /^(True|False)$/ })).toHaveLength(1)
})
