import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { extractAll } from '@electron/asar'
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { commandOf, root, run } from '../../scripts/lib/programs.js'
import { ensureBuilt } from '../../scripts/lib/setup.js'
import { assertHostsGames } from '../support/command'
import { folderWith, manifest, standInPackage, startEntry, writeFiles } from '../support/install'

// All that electron-builder needs of the binary: the marker, version and length of its fuses.
const [off, on] = ['0', '1']
const stubBinary = `dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08${[on, off, on, on, off, off, off, on].join('')}`

const work = mkdtempSync(join(tmpdir(), 'rattlecup-asar-'))
const packaged = join(work, 'dist', 'linux-unpacked')
// Node cannot read an archive, so a folder of the same name takes its place.
const app = join(packaged, 'resources', 'app.asar')

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort()

beforeAll(() => {
  ensureBuilt()
  writeFiles(join(work, 'stub'), { electron: stubBinary, 'resources/.keep': '' })
  const { status, stdout, stderr } = run(
    process.execPath,
    [
      commandOf('electron-builder'),
      ...['--config', 'electron-builder.config.js', '--linux', 'dir', '--x64'],
      `--config.electronDist=${join(work, 'stub')}`,
      `--config.directories.output=${join(work, 'dist')}`,
    ],
    { stdio: 'pipe', env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  )
  expect(status, `${stdout}${stderr}`).toBe(0)
  extractAll(app, join(work, 'app'))
  rmSync(app)
  renameSync(join(work, 'app'), app)
}, 180_000)

afterAll(() => rmSync(work, { recursive: true, force: true, maxRetries: 5 }))

test('the archive holds the entry, every page and the resources, and no source', () => {
  expect(readdirSync(app).sort()).toEqual([
    'LICENSE',
    'node_modules',
    'out',
    'package.json',
    'resources',
  ])
  expect(existsSync(join(app, manifest.main))).toBe(true)
  for (const name of manifest.files) {
    expect(filesIn(join(app, name))).toEqual(filesIn(join(root, name)))
  }
})

test('it holds every runtime dependency and no build tool', () => {
  const held = (names) => names.filter((name) => existsSync(join(app, 'node_modules', name)))
  const needed = Object.keys(manifest.dependencies)
  expect(held(needed)).toEqual(needed)
  expect(held(['electron', 'electron-builder', 'typescript', 'vite', 'vue'])).toEqual([])
})

test('the fuses are flipped', async () => {
  const wire = await getCurrentFuseWire(join(packaged, 'rattlecup'))
  const state = (fuse) => String.fromCharCode(wire[fuse])
  expect(state(Fuse.RunAsNode)).toBe(off)
  expect(state(Fuse.EnableNodeOptionsEnvironmentVariable)).toBe(off)
  expect(state(Fuse.EnableNodeCliInspectArguments)).toBe(off)
  expect(state(Fuse.OnlyLoadAppFromAsar)).toBe(on)
  expect(state(Fuse.EnableEmbeddedAsarIntegrityValidation)).toBe(on)
})

test('it names the repository as its home page, or none', () => {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env
  const { homepage } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'))
  expect(homepage).toBe(repository && `${server}/${repository}`)
})

test("its entry hosts both games, with the bots' thread outside the archive", async () => {
  const folder = folderWith(standInPackage)
  cpSync(join(packaged, 'resources'), folder, { recursive: true })
  rmSync(join(folder, 'app.asar', 'out', 'main', 'bot-worker.js'))
  rmSync(join(folder, 'app.asar', 'resources'), { recursive: true })

  // The thread may not count on Node to guess that its files are modules.
  const env = { NODE_OPTIONS: '--no-experimental-detect-module' }
  const desktop = startEntry(join(folder, 'app.asar', manifest.main), ['--json'], env)
  await assertHostsGames(await desktop.links())
  expect(desktop.printed.err).toBe('')
})
