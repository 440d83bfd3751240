import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'

export const LAPTOP = { viewport: { width: 1366, height: 768 } }

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
export const press = (page: Page, name: string | RegExp) => button(page, name).first().click()
export const tab = (page: Page, name: string) =>
  page.getByRole('tab', { name, exact: true }).click()

/** The desk as the laptop opens it, without going by the TV. */
export const deskUrl = ({ tvUrl }: { tvUrl: string }, tab = 'tournament') =>
  tvUrl.replace('/tv', `/console?tab=${tab}`)

/** Resolves to the desk's own window, at this tab. */
export async function openDesk(tv: Page, name: string, by = 'Venue desk') {
  const [desk] = await Promise.all([tv.waitForEvent('popup'), press(tv, by)])
  await tab(desk, name)
  return desk
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)])
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') }
}

export async function chooseLogo(page: Page, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Choose a logo'),
  ])
  await chooser.setFiles({ name, mimeType: 'image/png', buffer })
}
