import { expect, test } from 'vitest'
import { h, reactive } from 'vue'
import Pager from '#ui/kit/Pager.vue'
import Stepper from '#ui/kit/Stepper.vue'
import { find, mount, press, texts } from '../support/dom'

test('a stepper stops at its limits, and says so', async () => {
  await mount(Stepper, { name: 'Seats', least: 2, most: 3, modelValue: 2 })
  expect(await find('button', 'Fewer')).toHaveAttribute('aria-disabled', 'true')
  await press('Fewer')
  expect(texts('output')).toEqual(['2'])
  await press('More')
  await press('More')
  expect(texts('output')).toEqual(['3'])
  expect(await find('button', 'More')).toHaveAttribute('aria-disabled', 'true')
})

test('a pager goes round, and never rests on a page that has emptied', async () => {
  const items = reactive(['Ada', 'Bo', 'Cy'])
  await mount(Pager, { items, size: 2 }, { default: ({ page }) => page.map((it) => h('p', it)) })
  expect(texts('p')).toEqual(['Ada', 'Bo'])
  await press(/^Previous/)
  expect(texts('p')).toEqual(['Cy'])
  items.pop()
  await expect.poll(() => texts('p')).toEqual(['Ada', 'Bo'])
})
