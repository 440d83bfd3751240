import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const FETCH_LIMIT_MS = 5 * 60_000

/** The folder of Electron's npm package. Importing the package would start its download. */
export function electronPackage(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

export function electronBinary(folder: string): string | undefined {
  const pointer = join(folder, 'path.txt')
  if (!existsSync(pointer)) return undefined
  const binary = join(folder, 'dist', readFileSync(pointer, 'utf8').trim())
  return existsSync(binary) ? binary : undefined
}

/** Runs Electron's own installer, silenced because it fails with a stack trace. */
export function fetchElectron(folder: string, stop: AbortSignal): Promise<string | undefined> {
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: 'ignore',
    timeout: FETCH_LIMIT_MS,
    signal: stop,
  })
  return new Promise((resolve) => {
    installer.on('error', () => resolve(undefined))
    installer.on('exit', () => resolve(electronBinary(folder)))
  })
}
