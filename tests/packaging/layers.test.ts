import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

test.each([
  ['phone/a.ts', '#shared/limits', true],
  ['phone/a.ts', '#main/engine/index', false],
  ['phone/a.ts', '../renderer/main', false],
  ['shared/a.ts', 'vue', false],
  ['main/engine/a.ts', 'node:fs', false],
  ['main/bots/a.ts', '#main/engine/index', false],
  ['main/hub/a.ts', '#main/engine/index', true],
  ['main/hub/a.ts', '../engine/games/game', false],
  ['main/hub/a.ts', 'electron', false],
  ['main/desktop/a.ts', 'electron', true],
])('%s may import %s: %s', async (file, name, allowed) => {
  const [{ messages }] = await eslint.lintText(`import '${name}'\n`, { filePath: `src/${file}` })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['rattlecup/layers'])
})
