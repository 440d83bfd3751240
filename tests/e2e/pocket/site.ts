import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import sirv from 'sirv'
import { root } from '../../../scripts/lib/programs.js'

const PATH = '/someone/rattlecup/'

/** A copy of Pocket's build on a static host, under a sub-path and with gzip alone, as on GitHub Pages. */
export class Site {
  private readonly folder = mkdtempSync(join(tmpdir(), 'rattlecup-pocket-'))
  private readonly files = sirv(this.folder, { dev: true, gzip: true })
  private readonly server = createServer((request, response) => {
    if (!this.reachable) return request.socket.destroy()
    if (!request.url.startsWith(PATH)) return response.writeHead(404).end()
    request.url = request.url.slice(PATH.length - 1)
    const { socket } = request
    const before = socket.bytesWritten
    const writeHead = response.writeHead.bind(response)
    response.writeHead = (status, headers) =>
      writeHead(status, { ...headers, 'Cache-Control': 'max-age=600' })
    response.on('finish', () =>
      this.sent.push({ path: request.url, bytes: socket.bytesWritten - before }),
    )
    this.files(request, response)
  })

  /** Every response so far, with its size on the wire. */
  readonly sent: { path: string; bytes: number }[] = []
  reachable = true
  /** On loopback, which browsers trust as they would a certificate. */
  url = ''

  async start() {
    cpSync(join(root, 'out', 'pocket'), this.folder, { recursive: true })
    this.edit('sw.js')
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`
    return this
  }

  /** Publishes a new version, which differs in its title. */
  publish(title: string) {
    this.edit('index.html', (text) => text.replace(/(?<=<title>)[^<]*/, title))
    this.edit('sw.js', (text) => text.replace(/(?<="index\.html",revision:")/, title))
  }

  private edit(file: string, change = (text: string) => text) {
    const path = join(this.folder, file)
    const text = change(readFileSync(path, 'utf8'))
    writeFileSync(path, text)
    writeFileSync(`${path}.gz`, gzipSync(text))
  }

  close() {
    this.server.close().closeAllConnections()
    rmSync(this.folder, { recursive: true })
  }
}
