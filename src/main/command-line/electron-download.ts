// Does what Electron's own installer does. That one unzips with a native module, which a fresh
// Windows may be unable to load, and says nothing while it works.

import { readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as ElectronGet from '@electron/get'
import { unzip } from './unzip'

/** A slow line may take as long as it needs. Only one that brings nothing for this long is given up. */
const STALL_MS = 60_000
const REPORT_EVERY_MS = 5000

const PROGRAMS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}

export interface Download {
  /** The folder of Electron's npm package. */
  readonly folder: string
  readonly stop: AbortSignal
  onProgress(line: string): void
}

/** Resolves to the binary, or rejects with the cause. */
export async function fetchElectron(download: Download): Promise<string> {
  const dist = join(download.folder, 'dist')
  const program = PROGRAMS[process.platform] ?? 'electron'
  const pointer = join(download.folder, 'path.txt')
  const archive = await fetchArchive(download)
  for (const old of [pointer, dist]) await rm(old, { recursive: true, force: true })
  await unzip(archive, dist)
  // Last, so that an unpacking that was broken off is never taken for a whole one.
  await writeFile(pointer, program)
  return join(dist, program)
}

async function fetchArchive({ folder, stop, onProgress }: Download): Promise<string> {
  const manifest = join(folder, 'package.json')
  // Electron's package brings this with it, and an install with no Electron has neither.
  const library = pathToFileURL(createRequire(manifest).resolve('@electron/get'))
  const { downloadArtifact }: typeof ElectronGet = await import(library.href)

  const stalling = new AbortController()
  const giveUp = (): void => stalling.abort(new Error('nothing arrived for a minute'))
  const stall = setTimeout(giveUp, STALL_MS)
  let reportedAt = 0
  try {
    return await downloadArtifact({
      artifactName: 'electron',
      version: JSON.parse(await readFile(manifest, 'utf8')).version,
      checksums: JSON.parse(await readFile(join(folder, 'checksums.json'), 'utf8')),
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: {
        quiet: true,
        signal: AbortSignal.any([stop, stalling.signal]),
        async getProgressCallback({ transferred, total }: ElectronGet.Progress) {
          stall.refresh()
          if (Date.now() - reportedAt < REPORT_EVERY_MS) return
          reportedAt = Date.now()
          onProgress(`Fetched ${megabytes(transferred)}${total ? ` of ${megabytes(total)}` : ''}.`)
        },
      },
    })
  } catch (error) {
    // Node's own words for every network fault are "fetch failed".
    throw stalling.signal.reason ?? (error as Error).cause ?? error
  } finally {
    clearTimeout(stall)
  }
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`
}
