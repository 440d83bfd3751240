import type { BrowserContext } from '@playwright/test'

const OURS = ['lan.test', '127.0.0.1']

/** Adds to `faults` every uncaught error, policy violation and outside request in this context. */
export function watchForFaults(context: BrowserContext, faults: string[]) {
  function check(address: string) {
    const { protocol, hostname } = new URL(address)
    if (/^(http|ws)s?:$/.test(protocol) && !OURS.includes(hostname)) {
      faults.push(`Outside request: ${address}`)
    }
  }

  context.on('weberror', (thrown) => faults.push(`Page error: ${thrown.error().stack}`))
  context.on('request', (request) => check(request.url()))
  context.on('page', (page) => page.on('websocket', (socket) => check(socket.url())))
  // Vue catches a component's error and logs it. A failed connection is not a fault: tests cause those.
  context.on('console', (message) => {
    const text = message.text()
    if (message.type() === 'error' && !/^(Failed to load resource|WebSocket )/.test(text)) {
      faults.push(`Console error: ${text}`)
    }
  })
}
