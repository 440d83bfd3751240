import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { cruise } from 'dependency-cruiser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import config from '../../dependency-cruiser.config.js'

const IMPORTS = [
  { file: 'phone/a.ts', name: '#shared/limits', breaks: null },
  { file: 'phone/b.ts', name: '#main/engine/index', breaks: 'layer phone' },
  { file: 'phone/c.ts', name: '../renderer/main', breaks: 'layer phone' },
  { file: 'phone/D.vue', name: '#main/engine/index', breaks: 'layer phone' },
  { file: 'phone/e.ts', name: '../pocket/a', breaks: 'layer phone' },
  { file: 'pocket/a.ts', name: '#main/engine/index', breaks: null },
  { file: 'pocket/b.ts', name: '#main/engine/games/game', breaks: 'layer pocket' },
  { file: 'pocket/c.ts', name: 'node:fs', breaks: 'layer pocket' },
  { file: 'desk/a.ts', name: '../renderer/main', breaks: 'layer desk' },
  { file: 'shared/a.ts', name: 'vue', breaks: 'layer shared' },
  { file: 'main/engine/a.ts', name: 'node:fs', breaks: 'layer main/engine' },
  { file: 'main/engine/b.ts', name: 'valibot', breaks: null },
  { file: 'main/bots/a.ts', name: '#main/engine/index', breaks: 'layer main/bots' },
  { file: 'main/bots/b.ts', name: 'ws', breaks: 'layer main/bots' },
  { file: 'main/hub/a.ts', name: '#main/engine/index', breaks: null },
  { file: 'main/hub/b.ts', name: '../engine/games/game', breaks: 'layer main/hub' },
  { file: 'main/hub/c.ts', name: 'electron', breaks: 'layer main/hub' },
  { file: 'main/a.ts', name: './engine/games/game', breaks: 'layer main' },
  { file: 'main/desktop/a.ts', name: 'electron', breaks: null },
  { file: 'ui/games/index.ts', name: '#shared/games/bash/view', breaks: null },
  { file: 'ui/games/bash/a.ts', name: '#shared/games/bash/view', breaks: null },
  { file: 'ui/games/liars-dice/a.ts', name: '#shared/games/bash/view', breaks: 'games seam' },
  { file: 'ui/a.ts', name: '#shared/games/bash/view', breaks: 'games seam' },
  { file: 'main/engine/formats/index.ts', name: './casual/format', breaks: null },
  { file: 'main/engine/c.ts', name: './formats/casual/format', breaks: 'formats seam' },
  { file: 'main/engine/d.ts', name: './e', breaks: 'engine circle' },
]

const IMPORTED = [
  'shared/limits.ts',
  'shared/games/bash/view.ts',
  'renderer/main.ts',
  'main/engine/index.ts',
  'main/engine/games/game.ts',
  'main/engine/formats/casual/format.ts',
]

const project = mkdtempSync(join(tmpdir(), 'rattlecup-layers-'))
afterAll(() => rmSync(project, { recursive: true }))

function write(file: string, code: string) {
  const path = join(project, 'src', file)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, file.endsWith('.vue') ? `<script setup lang="ts">\n${code}</script>\n` : code)
}

let violations
beforeAll(async () => {
  cpSync('package.json', join(project, 'package.json'))
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction')
  for (const file of IMPORTED) write(file, 'export {}\n')
  // Types only, since those are the imports that a check most easily misses.
  for (const { file, name } of IMPORTS) write(file, `import type { It } from '${name}'\n`)
  write('main/engine/e.ts', "import type { It } from './d'\n")
  const { forbidden, options } = config
  const { output } = await cruise(
    ['src'],
    { ...options, baseDir: project, validate: true, ruleSet: { forbidden } },
    options.enhancedResolveOptions,
  )
  violations = (output as any).summary.violations
})

test.each(IMPORTS)('$file importing $name breaks: $breaks', ({ file, breaks }) => {
  const broken = violations.filter(({ from }) => from === `src/${file}`)
  expect(broken.map(({ rule }) => rule.name)).toEqual(breaks ? [breaks] : [])
})

test('no code outside a game’s folders and the wire adapter speaks of dice, lives or Clear', () => {
  const common = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(ts|vue)$/.test(file) && !/games\/([^/]+\/|wire\.ts)/.test(file))
  const gameOnly = /\w\.(dice|lives|bids|claims)\b|'(bash|clear|die|life)'/
  expect(common.length).toBeGreaterThan(100)
  expect(common.filter((file) => gameOnly.test(readFileSync(`src/${file}`, 'utf8')))).toEqual([])
})
