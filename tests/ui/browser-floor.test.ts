import { ESLint } from 'eslint'
import { expect, it } from 'vitest'

const eslint = new ESLint()

async function refusals(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages.filter(({ message }) => message.includes('Chrome 87')).length
}

it.each(['[1].at(-1)', 'Object.hasOwn({}, "a")', 'structuredClone({})', '/(?<=a)b/.test("b")'])(
  'lint keeps %s out of what pages run',
  async (code) => {
    expect(await refusals('src/shared/sample.ts', code)).toBe(1)
    expect(await refusals('src/main/sample.ts', code)).toBe(0)
  },
)

it('lint reads templates too, and allows a call that checks for itself', async () => {
  const inTemplate = (code: string) =>
    refusals('src/renderer/Sample.vue', `<template><p>{{ ${code} }}</p></template>`)
  expect(await inTemplate('heats.at(-1)')).toBe(1)
  expect(await inTemplate('field.showPicker?.()')).toBe(0)
})
