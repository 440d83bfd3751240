import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'
import { settle } from './layout'

export async function expectAccessible(page: Page) {
  await settle(page)
  // Legacy mode saves opening a second page, and differs only for frames, which we have none of.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  )
  expect(found, 'axe violations').toEqual([])
}
