import type { Page } from '@playwright/test'
import { Client } from '../../support/client'
import { dealWithOpener, idOf } from '../../support/deals'
import { Guest } from './guest'
import { recordTraffic } from './traffic'

/**
 * Takes a phone from the join link to its first roll, and returns all that it has downloaded by the
 * time that it asks for no more. Ben is there first, so the phone is a guest's and not the host's.
 */
export async function reachFirstGame(page: Page, hub, host: Client) {
  const traffic = await recordTraffic(page)
  await Client.phone(hub, 'Ben')
  await page.goto(hub.joinUrl)
  const guest = await new Guest(page).join('Ada')
  await host.sync()
  await dealWithOpener(host, idOf(host, 'Ada'), 'liars-dice')
  await page.locator('.rolling .middle').tap()
  await host.until(() => host.game.public.rolled.length > 0)
  await traffic.settled()
  return { guest, traffic }
}
