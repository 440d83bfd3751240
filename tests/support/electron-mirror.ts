import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { ZipFile } from 'yazl'
import { root } from '../../scripts/lib/programs.js'
import { folderWith, standInPackage } from './install'

/** No Electron has this version, so nothing real could be fetched for it. */
const VERSION = '999.0.0'
export const PROGRAM =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ??
  'electron'

/**
 * A server on loopback with an archive whose "binary" is this script. `files` are the npm package
 * that goes with it, and `env` points the download there. `send` may spoil the answer.
 */
export async function electronMirror({
  script = '',
  links = {},
  send = (response, archive) => response.end(archive),
} = {}) {
  const zip = new ZipFile()
  zip.addBuffer(Buffer.from(`#!/bin/sh\n${script}`), PROGRAM, { mode: 0o100755 })
  for (const [name, target] of Object.entries(links))
    zip.addBuffer(Buffer.from(target), name, { mode: 0o120755 })
  zip.end()
  const archive = await buffer(zip.outputStream)

  const asked = []
  const server = createServer((request, response) => {
    asked.push(request.url)
    send(response.setHeader('content-length', archive.length), archive)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server, 'listening')

  const name = `electron-v${VERSION}-${process.platform}-${process.arch}.zip`
  const library = pathToFileURL(join(root, 'node_modules/@electron/get/dist/index.js'))
  const url = `http://127.0.0.1:${server.address().port}/`
  return {
    asked,
    // Of the names for a mirror, this one comes first.
    env: { npm_config_electron_mirror: url, electron_config_cache: folderWith() },
    files: {
      ...standInPackage,
      'node_modules/electron/package.json': JSON.stringify({
        type: 'module',
        main: 'index.js',
        version: VERSION,
      }),
      'node_modules/electron/checksums.json': JSON.stringify({
        [name]: createHash('sha256').update(archive).digest('hex'),
      }),
      'node_modules/@electron/get/package.json': '{ "type": "module", "exports": "./index.js" }',
      'node_modules/@electron/get/index.js': `export * from '${library}'`,
    },
  }
}
