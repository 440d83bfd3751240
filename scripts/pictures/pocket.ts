// Pocket: its home screen, a hand-over, and Bash's bare dice.
import type { Browser } from '@playwright/test'
import { Pocket } from '../../tests/e2e/pocket/pocket'
import type { HubProcess } from '../../tests/e2e/support/hub-process'
import { openPhone, saveSideBySide, snap } from './camera'

export async function pocket(browser: Browser, hub: HubProcess): Promise<void> {
  const phone = await openPhone(browser, hub, '/pocket/')
  const holder = new Pocket(phone)
  await holder.kept.waitFor()
  const start = await snap(phone)

  await holder.button('Bash').tap()
  await holder.unrolledCup.tap()
  await holder.button('Cover them').waitFor()
  const bareDice = await snap(phone)

  await holder.button('Home').tap()
  await holder.seat(['Maya', 'Jonas', 'Priya'])
  await holder.start({ reloads: true })
  await holder.handOver.waitFor()
  const handOver = await snap(phone)

  await saveSideBySide(browser, [start, handOver, bareDice], 'pocket')
}
