import { request as forward } from 'node:http'
import { join } from 'node:path'
import type { AppOptions } from '../app'
import type { Flags } from './flags'
import { versionAt } from './help'
import type { Terminal } from './terminal'

/** Where the built files are, given the folder that holds package.json. */
export function assetsIn(root: string): AppOptions['assets'] {
  // Installers keep the bots' thread and what it reads beside the archive, as ordinary files.
  const unpacked = root.replace(/app\.asar[\\/]?$/, 'app.asar.unpacked')
  return {
    tv: join(root, 'out', 'renderer'),
    phone: join(root, 'out', 'phone'),
    desk: join(root, 'out', 'desk'),
    pocket: join(root, 'out', 'pocket'),
    resources: join(unpacked, 'resources'),
    botWorker: join(unpacked, 'out', 'main', 'bot-worker.js'),
  }
}

/** Under `npm run dev` the pages come from Vite, through the hub, so that they keep its origin. */
function pagesFrom(devServer: string): AppOptions['pages'] {
  return (request, response) => {
    const headers = { ...request.headers, host: new URL(devServer).host }
    forward(devServer, { path: request.url, headers }, (page) => {
      response.writeHead(page.statusCode ?? 502, page.headers)
      page.pipe(response)
    })
      .on('error', () => response.destroy())
      .end()
  }
}

export function appOptions(flags: Flags, root: string, terminal: Terminal): AppOptions {
  const devServer = process.env.RATTLECUP_DEV_SERVER
  return {
    ...flags.app,
    version: versionAt(root),
    assets: assetsIn(root),
    pages: devServer ? pagesFrom(devServer) : undefined,
    warn: terminal.warn,
  }
}
