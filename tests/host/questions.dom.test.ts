import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'
import { all, fill, find, openTv, press, stageTv } from '../support/dom'
import { startRoom, startTestHub, tempFolder } from '../support/hub'
import { openMenu } from './menu'

const players = samplePlayers(3, ['Ada', 'Bo', 'Cy'])

for (const { answer, count } of [
  { answer: 'End and count it', count: true },
  { answer: 'End without counting', count: false },
]) {
  test(`a new night in mid-tournament offers “${answer}”`, async () => {
    const { host } = await startRoom(['Ada', 'Bo', 'Cy', 'Di'])
    await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 2 })
    await host.until(() => host.room.tournament)
    const stage = await stageTv([host.room])
    await openMenu('Room')
    await press('New night')
    expect(await find('alertdialog')).toHaveTextContent('Nobody gets a title either way.')
    await press(answer)
    await expect.poll(() => stage.commands).toContainEqual({ type: 'new-night', count })
  })
}

test('the question about ending a game says what it costs, and goes when the game does', async () => {
  const stage = await stageTv([sampleRoom(players), sampleGame('bash', players)])
  await openMenu('Game')
  await press('End the game')
  expect(await find('alertdialog')).toHaveTextContent('no points, and no jury votes')
  await stage.show(sampleGame('bash', players, { phase: 'over', active: null, winner: 'p1' }))
  await expect.poll(() => all('alertdialog')).toEqual([])
  expect(await find('tablist')).toBeVisible()
})

test('the question about removing an absent player goes when they return', async () => {
  const away = players.map((player) => ({ ...player, online: false }))
  const stage = await stageTv([sampleRoom(away), sampleGame('bash', players)])
  await press('Remove')
  expect(await find('alertdialog', 'Remove Ada?')).toBeVisible()
  expect(await find('button', 'Cancel')).toHaveFocus()
  await stage.show(sampleRoom(players))
  await expect.poll(() => all('dialog')).toEqual([])
})

test('a refused name is explained at its field, until it is changed', async () => {
  const { hub } = await startRoom(['Ada', 'Bo'])
  await openTv(hub)
  await press('Bo')
  await press('Rename')
  const field = await find('textbox')
  await fill(field, 'Ada')
  await press('Save')
  await expect.poll(() => all('alert')).toHaveLength(1)
  expect(field).toHaveAccessibleDescription('Someone here has that name. Pick another.')
  await fill(field, 'Adam')
  expect(all('alert')).toEqual([])
})

test('a field follows what is saved elsewhere, unless it is being edited', async () => {
  const { hub, host } = await startRoom([])
  const saveWifi = (name: string, password: string) =>
    host.must({ type: 'configure', wifi: { name, password } })
  await saveWifi('Old', 'old')
  await openTv(hub)
  await openMenu('Joining')
  await press('Wi-Fi QR')
  await fill(await find('textbox', /^Password/), 'typed')
  await saveWifi('New', 'new')
  await expect.poll(() => find('textbox', 'Network name')).toHaveValue('New')
  await press('Save')
  await expect.poll(() => host.room.join.wifi).toEqual({ name: 'New', password: 'typed' })
})

test('a damaged file’s notice outlasts a restart, and not its dismissal', async () => {
  const dataDir = tempFolder()
  const runOnce = async () => (await startTestHub({ dataDir })).close()
  await runOnce()
  await writeFile(join(dataDir, 'league.json'), '{"format":')
  await runOnce()
  const hub = await startTestHub({ dataDir })
  await openTv(hub)
  expect(await find('alert')).toHaveTextContent('A damaged file was set aside as league')
  await press('Got it')
  await expect.poll(() => all('alert')).toEqual([])
  await openTv(hub)
  expect(await find('button', 'Menu')).toBeVisible()
  expect(all('alert')).toEqual([])
})
