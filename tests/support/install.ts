import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { root } from '../../scripts/lib/programs.js'
import { startProcess } from './command'

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

/** A temporary folder of these files, removed when the test ends. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rattlecup-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  writeFiles(folder, files)
  return folder
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text, { mode: 0o755 })
  }
}

/** A package named electron that is the stand-in, joined to the real process. */
export const standInPackage = {
  'node_modules/electron/package.json': '{ "type": "module", "main": "index.js" }',
  'node_modules/electron/index.js': `
    import { standInElectron } from '${new URL('../desktop/stand-in.js', import.meta.url)}'
    export const { app, BrowserWindow, dialog, Menu, powerSaveBlocker, screen, shell } = standInElectron()
    app.exit = process.exit`,
}

/** Starts an entry file on loopback, with a display and a data folder of its own. */
export function startEntry(entry: string, args: string[], env = {}) {
  const safely = ['--host', '127.0.0.1', '--port', '0', '--data-dir', folderWith()]
  const command = startProcess(process.execPath, [entry, ...safely, ...args], {
    cwd: tmpdir(),
    env: { ...process.env, DISPLAY: ':0', SSH_CONNECTION: '', ...env },
  })
  onTestFinished(async () => void (await command.stop()))
  return command
}

/**
 * A copy of the built app that has no Electron but what `files` give it, and whose browser only
 * notes its link. Nothing started from it can download or open anything.
 */
export function installWith(files: Record<string, string> = {}) {
  const folder = folderWith({
    'opened.txt': '',
    'node_modules/open/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/open/index.js': `
      import { appendFile } from 'node:fs/promises'
      export default (url) => appendFile(new URL('../../opened.txt', import.meta.url), url)`,
    ...files,
  })
  // Code finds its packages from where it really lies, so it is copied. The rest need only be linked.
  const copied = ['package.json', 'out/main']
  for (const name of copied) cpSync(join(root, name), join(folder, name), { recursive: true })
  const packages = Object.keys(manifest.dependencies).filter((name) => name !== 'open')
  for (const name of [...manifest.files, ...packages.map((it) => `node_modules/${it}`)]) {
    if (copied.includes(name)) continue
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    symlinkSync(join(root, name), join(folder, name), 'junction')
  }
  return {
    start: (args: string[], env = {}) =>
      startEntry(join(folder, manifest.bin.rattlecup), args, env),
    opened: () => readFileSync(join(folder, 'opened.txt'), 'utf8'),
  }
}
