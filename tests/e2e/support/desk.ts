import type { Page } from '@playwright/test'

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
export const press = (page: Page, name: string | RegExp) => button(page, name).first().click()
export const tab = (page: Page, name: string) =>
  page.getByRole('tab', { name, exact: true }).click()

export async function openDesk(tv: Page, name: string) {
  await press(tv, 'Venue desk')
  await tab(tv, name)
}
