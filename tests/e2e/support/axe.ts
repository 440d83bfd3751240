import { expect, type Page } from '@playwright/test'
import core from 'axe-core'
import { settle } from './layout'

declare const axe: typeof core

/** Runs in the page. Describing only the violations is much quicker than describing every pass. */
async function violations() {
  const results = await axe.run({ resultTypes: ['violations'] })
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  )
}

export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(core.source)
  await settle(page)
  expect(await page.evaluate(violations), 'axe violations').toEqual([])
}
