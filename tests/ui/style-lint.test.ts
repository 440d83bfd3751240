import stylelint from 'stylelint'
import { expect, it } from 'vitest'

async function warningsOn(declaration: string) {
  const code = `<template><p /></template>\n<style scoped>\np { ${declaration}; }\n</style>\n`
  const { results } = await stylelint.lint({ code, codeFilename: 'src/ui/kit/Part.vue' })
  return results[0].warnings
}

it.each([
  'color: #123456',
  'background: tomato',
  'box-shadow: 0 1px rgba(0, 0, 0, 0.5)',
  'font-size: 15px',
  'font-size: larger',
  'font: 700 1.1em serif',
  'gap: 0.3em',
  'padding: 0 calc(var(--gap) + 1px)',
  'margin-top: 5%',
  'border-top-left-radius: 7px',
  '--gap: 5px',
  'color: var(--no-such-token)',
])('the style lint refuses %s', async (declaration) => {
  expect(await warningsOn(declaration)).not.toEqual([])
})

it('the style lint allows tokens, and any width', async () => {
  expect(
    await warningsOn(
      'width: 3em; margin: 0 auto; padding: calc(var(--gap) * 2); color: var(--ink)',
    ),
  ).toEqual([])
})
