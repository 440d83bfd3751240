import type { Page, WebSocketRoute } from '@playwright/test'

export interface Stage {
  /** Every command that the page has sent, pings aside. */
  readonly commands: any[]
  /** Sends the page these messages now, and again whenever it reconnects. */
  show(...messages: object[]): void
}

/** On a busy machine a page would give up on its socket, and reach the hub by the event stream. */
export const keepToSocket = (page: Page) => page.route('**/events*', (route) => route.abort())

/**
 * Stands in for the hub's socket, so that a page can be put on any view without playing there.
 * Call it before `goto`. Every command is answered `ok`, with what `answers` holds
 * for its type, and the hello's carries `welcome`.
 */
export async function stageViews(page: Page, welcome: object = {}, answers = {}): Promise<Stage> {
  const commands = []
  const views = new Map<string, object>()
  let socket: WebSocketRoute | undefined
  const send = (message: object) => socket?.send(JSON.stringify(message))

  await keepToSocket(page)
  await page.routeWebSocket('**/ws', (route) =>
    route.onMessage((text) => {
      const { id, ...command } = JSON.parse(String(text))
      if (command.type !== 'ping') commands.push(command)
      if (command.type !== 'hello') return send({ type: 'ok', id, ...answers[command.type] })
      socket = route
      views.forEach(send)
      send({ type: 'ok', id, now: Date.now(), token: 'staged', players: [], ...welcome })
    }),
  )

  return {
    commands,
    show(...messages: any[]) {
      for (const message of messages) {
        views.set(message.type === 'room' ? 'room' : `table ${message.table}`, message)
        send(message)
      }
    },
  }
}

/** Keeps a screen that would give way after some seconds, however slowly it is checked. Call it before `goto`. */
export async function holdScreens(page: Page) {
  await page.addInitScript(() => {
    const later = window.setTimeout
    window.setTimeout = ((run, delay) => (delay >= 4000 ? 0 : later(run, delay))) as any
  })
}
