import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openFolder } from '#main/storage/folder'
import { tempFolder } from '../support/hub'

// Under a file size limit a write stops short without an error, as on a disk that is nearly full.
test.skipIf(process.platform === 'win32')('a file that only partly fits replaces nothing', () => {
  const path = tempFolder()
  openFolder(path).replace('league.json', 'the league')
  const script = `import { openFolder } from './src/main/storage/folder.ts'
    openFolder(process.argv[1]).replace('league.json', 'x'.repeat(100_000))`
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, path]
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...node], {
    encoding: 'utf8',
    env: { ...process.env, TSX_DISABLE_CACHE: '1' },
  })
  expect(readFileSync(join(path, 'league.json'), 'utf8').slice(0, 20)).toBe('the league')
  expect(stderr).toContain('EFBIG')
  expect(readdirSync(path)).toEqual(['league.json'])
})
