import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import { expect } from '@playwright/test'
import { findProgram } from '../../../scripts/lib/programs.js'

const LOOPBACK = '127.0.0.1'

export const hasWebKit = Boolean(findProgram('WebKitWebDriver') && findProgram('xvfb-run'))

async function listening(server = createServer()) {
  await once(server.listen(0, LOOPBACK), 'listening')
  return { server, port: (server.address() as AddressInfo).port }
}

/** WebKit has no flag to resolve lan.test, so it gets a proxy that leads only to the hub. */
function proxyTo(port: number) {
  const proxy = createServer((asked, answer) => {
    const { pathname, search } = new URL(asked.url)
    const { method, headers } = asked
    const onward = request({ host: LOOPBACK, port, path: pathname + search, method, headers })
    onward.on('response', (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers)))
    asked.pipe(onward.on('error', () => answer.destroy()))
  })
  proxy.on('connect', (_, socket) => {
    const hub = connect(port, LOOPBACK, () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    for (const end of [socket, hub]) end.on('error', () => end.destroy())
    socket.pipe(hub).pipe(socket)
  })
  return listening(proxy)
}

/** Runs `use` with WebKitGTK open on a page of the hub, driven over plain WebDriver. */
export async function inWebKit(url: string, use: (browser: WebKit) => Promise<void>) {
  const proxy = await proxyTo(Number(new URL(url).port))
  const { server, port } = await listening()
  await once(server.close(), 'close')
  const command = ['-a', 'WebKitWebDriver', `--host=${LOOPBACK}`, `--port=${port}`]
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' })
  const browser = new WebKit(`http://${LOOPBACK}:${port}`)
  try {
    await expect(() => browser.call('GET', '/status')).toPass({ timeout: 30_000 })
    await browser.open(url, `${LOOPBACK}:${proxy.port}`)
    await use(browser)
  } finally {
    await browser.call('DELETE', '').catch(() => {})
    process.kill(-driver.pid)
    proxy.server.close().closeAllConnections()
  }
}

class WebKit {
  constructor(private base: string) {}

  async call(method: string, path: string, body?: object) {
    const response = await fetch(this.base + path, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }

  async open(url: string, httpProxy: string) {
    const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy } }
    const { sessionId } = await this.call('POST', '/session', { capabilities: { alwaysMatch } })
    this.base += `/session/${sessionId}`
    await this.call('POST', '/timeouts', { implicit: 20_000 })
    await this.call('POST', '/url', { url })
  }

  /** Waits for an element to match. */
  async find(xpath: string) {
    const found = await this.call('POST', '/element', { using: 'xpath', value: xpath })
    return `/element/${Object.values(found)[0]}`
  }

  async press(name: string) {
    const named = `starts-with(@aria-label, "${name}") or contains(., "${name}")`
    await this.find(`//button[${named}]`)
    await this.call('POST', '/execute/async', {
      script: 'requestAnimationFrame(arguments[0])',
      args: [],
    })
    const settled = `//button[${named}][not(ancestor-or-self::*[@data-cooling-down])]`
    await this.call('POST', `${await this.find(settled)}/click`, {})
  }

  /** Drags the element at `knob` to the right-hand end of the one at `track`. */
  async drag(knob: string, track: string) {
    const from = await this.call('GET', `${await this.find(knob)}/rect`)
    const to = await this.call('GET', `${await this.find(track)}/rect`)
    const moveTo = (x: number) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(from.y + from.height / 2),
    })
    const actions = [
      moveTo(from.x + 10),
      { type: 'pointerDown', button: 0 },
      moveTo(to.x + to.width - 10),
      { type: 'pointerUp', button: 0 },
    ]
    await this.call('POST', '/actions', { actions: [{ type: 'pointer', id: 'thumb', actions }] })
  }

  async type(text: string) {
    await this.call('POST', `${await this.find('//input')}/value`, { text })
  }

  run(script: string) {
    return this.call('POST', '/execute/sync', { script, args: [] })
  }
}
