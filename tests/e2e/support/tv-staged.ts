import type { Page } from '@playwright/test'
import { test as base, TV } from './fixtures'
import { stageViews, type Stage } from './stage'

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

/** Opens the TV's menu at a tab. */
export async function openMenu(tv: Page, tab: string) {
  await button(tv, 'Menu').click()
  await tv.getByRole('tab', { name: tab }).click()
}

interface Fixtures {
  /** The host's TV, on these views in place of a hub's. */
  stageTv(views: object[], answers?: object): Promise<{ tv: Page; stage: Stage }>
}

export const test = base.extend<Fixtures>({
  stageTv: ({ site, openDevice }, use) =>
    use(async (views, answers) => {
      const tv = await openDevice({ ...TV, reducedMotion: 'reduce' })
      const stage = await stageViews(tv, {}, answers)
      stage.show(...views)
      await tv.goto(site.tvUrl)
      return { tv, stage }
    }),
})
