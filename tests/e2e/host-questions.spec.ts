import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, hubProcess } from './support/fixtures'
import { sampleGame, samplePlayers, sampleRoom } from './support/samples'
import { button, openMenu, test } from './support/tv-staged'

const players = samplePlayers(3, ['Ada', 'Bo', 'Cy'])

for (const [answer, count] of [
  ['End and count it', true],
  ['End without counting', false],
] as const) {
  test(`a new night in mid-tournament offers “${answer}”`, async ({ host, seat, stageTv }) => {
    await seat('Ada', 'Bo', 'Cy', 'Di')
    await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 2 })
    await host.until(() => host.room.tournament)
    const { tv, stage } = await stageTv([host.room])
    await openMenu(tv, 'Room')
    await button(tv, 'New night').click()
    await expect(tv.getByRole('alertdialog')).toContainText('Nobody gets a title either way.')
    await button(tv, answer).click()
    await expect.poll(() => stage.commands).toContainEqual({ type: 'new-night', count })
  })
}

test('the question about ending a game says what it costs, and goes when the game does', async ({
  stageTv,
}) => {
  const { tv, stage } = await stageTv([sampleRoom(players), sampleGame('bash', players)])
  await openMenu(tv, 'Game')
  await button(tv, 'End the game').click()
  await expect(tv.getByRole('alertdialog')).toContainText('no points, and no jury votes')
  stage.show(sampleGame('bash', players, { phase: 'over', active: null, winner: 'p1' }))
  await expect(tv.getByRole('alertdialog')).toBeHidden()
  await expect(tv.getByRole('tablist')).toBeVisible()
})

test('the question about removing an absent player goes when they return', async ({ stageTv }) => {
  const away = players.map((player) => ({ ...player, online: false }))
  const { tv, stage } = await stageTv([sampleRoom(away), sampleGame('bash', players)])
  await button(tv, 'Remove').click()
  await expect(tv.getByRole('alertdialog', { name: 'Remove Ada?' })).toBeVisible()
  await expect(button(tv, 'Cancel')).toBeFocused()
  stage.show(sampleRoom(players))
  await expect(tv.getByRole('dialog')).toBeHidden()
})

test('a refused name is explained at its field, until it is changed', async ({ openTv, seat }) => {
  await seat('Ada', 'Bo')
  const tv = await openTv()
  await button(tv, 'Bo').click()
  await button(tv, 'Rename').click()
  const field = tv.getByRole('textbox')
  await field.fill('Ada')
  await button(tv, 'Save').click()
  await expect(field).toHaveAccessibleDescription('Someone here has that name. Pick another.')
  await expect(tv.getByRole('alert')).toHaveCount(1)
  await field.fill('Adam')
  await expect(tv.getByRole('alert')).toHaveCount(0)
})

test('a field follows what is saved elsewhere, unless it is being edited', async ({
  openTv,
  host,
}) => {
  const saveWifi = (name: string, password: string) =>
    host.must({ type: 'configure', wifi: { name, password } })
  await saveWifi('Old', 'old')
  const tv = await openTv()
  await openMenu(tv, 'Joining')
  await button(tv, 'Wi-Fi QR').click()
  await tv.getByRole('textbox', { name: 'Password' }).fill('typed')
  await saveWifi('New', 'new')
  await expect(tv.getByRole('textbox', { name: 'Network name' })).toHaveValue('New')
  await button(tv, 'Save').click()
  await expect.poll(() => host.room.join.wifi).toEqual({ name: 'New', password: 'typed' })
})

test.extend(hubProcess)(
  'a damaged file’s notice outlasts a restart, and not its dismissal',
  async ({ hub, openTv }) => {
    await hub.kill()
    await writeFile(join(hub.dataDir, 'league.json'), '{"format":')
    await hub.start()
    await hub.kill()
    await hub.start()
    const tv = await openTv()
    await expect(tv.getByRole('alert')).toContainText('A damaged file was set aside as league')
    await button(tv, 'Got it').click()
    await expect(tv.getByRole('alert')).toBeHidden()
    await tv.reload()
    await expect(button(tv, 'Menu')).toBeVisible()
    await expect(tv.getByRole('alert')).toBeHidden()
  },
)
