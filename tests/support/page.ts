import { onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { createHub } from '#ui/connection/hub'

/**
 * A page's own connection to a real hub, on fake timers, over a network that can hold what it carries
 * in either direction. As in TCP, what was sent before a close is still delivered.
 */
export async function openPage(hub, fields: object) {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  })
  const held = { up: null as (() => void)[] | null, down: null as (() => void)[] | null }
  const carry = (way: keyof typeof held, deliver: () => void) =>
    held[way] ? held[way].push(deliver) : deliver()
  const sockets: WebSocket[] = []

  class Socket {
    onopen
    onmessage
    onclose
    #real = new WebSocket(hub.socketUrl, { rejectUnauthorized: false })
      .on('error', () => {})
      .on('open', () => carry('down', () => this.onopen?.()))
      .on('message', (data) => carry('down', () => this.onmessage?.({ data: String(data) })))
      .on('close', () => carry('down', () => this.onclose?.()))
    constructor() {
      sockets.push(this.#real)
    }
    send = (text: string) => carry('up', () => this.#real.send(text))
    close = () => carry('up', () => this.#real.close())
  }

  const browser: any = Object.assign(new EventTarget(), {
    location: { origin: '' },
    document: new EventTarget(),
    WebSocket: Socket,
    EventSource: class {
      close() {}
    },
  })
  const page = createHub(browser, {
    hello: () => ({ type: 'hello', version: 1, ...fields }) as any,
  })
  onTestFinished(() => {
    page.disconnect()
    vi.useRealTimers()
  })
  page.connect()
  await until(() => page.status.value === 'online')

  return {
    page,
    sockets,
    held,
    release(way: keyof typeof held) {
      const waiting = held[way]
      held[way] = null
      for (const deliver of waiting) deliver()
    },
  }
}

/** Lets the network run while the timers stand still. */
export async function until(condition: () => unknown) {
  const deadline = Date.now() + 20_000
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`It never came true: ${condition}`)
    await new Promise((resolve) => setImmediate(resolve))
  }
}
