import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { button, deskUrl, download, LAPTOP, press } from './support/desk'
import { expect, test } from './support/fixtures'
import { expectSoundLayout, PHONE_LAYOUT } from './support/layout'

const BACKUP = readFileSync('tests/storage/fixtures/backup-format-2.json', 'utf8')

async function choose(page: Page, text: string, by = 'Restore from a file') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, by)])
  await chooser.setFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  })
}

test('staff save a backup, are refused half of one, think twice, restore, and go back', async ({
  hub,
  host,
  openDevice,
}) => {
  await host.must({ type: 'configure', venueName: 'The Swan' })
  const desk = await openDevice(LAPTOP)
  await desk.goto(deskUrl(hub, 'venue'))
  await press(desk, /^Backup/)
  const swan = await download(desk, 'Save a backup')
  expect(swan.name).toMatch(/^rattlecup-backup-\d{4}-\d\d-\d\d\.json$/)
  await expect(desk.getByRole('status').filter({ hasText: swan.name })).toBeVisible()

  await choose(desk, BACKUP.slice(0, 2000))
  await expect(desk.getByRole('alert')).toHaveText(/cut short or damaged/)
  await expectAccessible(desk)

  await choose(desk, BACKUP)
  await expect(desk.getByRole('row', { name: 'Venue The Swan The Crooked Goose' })).toBeVisible()
  await expect(button(desk, 'Cancel')).toBeFocused()
  await expectAccessible(desk)
  await desk.keyboard.press('Escape')
  await expect(button(desk, 'Restore from a file')).toBeFocused()
  await host.sync()
  expect(host.room.venueName).toBe('The Swan')

  for (const [file, name] of [
    [BACKUP, 'The Crooked Goose'],
    [swan.text, 'The Swan'],
  ]) {
    await choose(desk, file)
    await press(desk, 'Restore')
    await expect(desk.getByText(/To undo it, restore before-restore-\d+/)).toBeVisible()
    await host.until(() => host.room.venueName === name)
  }
})

test('the question fits a small phone in German', async ({ hub, openDevice }) => {
  const desk = await openDevice({ viewport: { width: 320, height: 568 }, locale: 'de' })
  await desk.goto(deskUrl(hub, 'venue'))
  await press(desk, /^Sicherung/)
  await expectSoundLayout(desk, { ...PHONE_LAYOUT, mayScroll: true })
  await choose(desk, BACKUP, 'Aus Datei wiederherstellen')
  await expect(desk.getByRole('alertdialog')).toBeVisible()
  await expectSoundLayout(desk, { ...PHONE_LAYOUT, mayScroll: true })
})
