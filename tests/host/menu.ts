import { press } from '../support/dom'

/** Opens the TV's menu at a tab. */
export async function openMenu(tab: string) {
  await press('Menu')
  await press(tab, 'tab')
}
