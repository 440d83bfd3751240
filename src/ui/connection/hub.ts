import { inject, type InjectionKey } from 'vue'
import type { HelloCommand } from '#shared/protocol/commands'
import type { ReactionMessage, Welcome } from '#shared/protocol/messages'
import { createConnection, type Browser, type Connection } from './connection'
import { keepViews, type Views } from './views'

export interface HubOptions {
  /** Asked at every connect, so that it can carry the latest token. */
  hello(): HelloCommand
  welcomed?(welcome: Welcome): void
  rattled?(table: number, player: string): void
  reacted?(message: ReactionMessage): void
}

/** The hub as a page sees it: the latest views, and a way to send commands. */
export type Hub = Connection & Views

/** Provide the page's hub under this key, for `useHub`. */
export const HUB: InjectionKey<Hub> = Symbol('hub')

export function createHub(browser: Browser, options: HubOptions): Hub {
  const { views, receive } = keepViews()
  // Old tables stay on show through a reconnect, and go only if the hub does not send them again.
  let unconfirmed = new Set<number>()

  const connection = createConnection(browser, {
    hello: options.hello,
    opened: () => (unconfirmed = new Set(views.games.value.keys())),
    welcomed(welcome) {
      for (const table of unconfirmed) receive({ type: 'cleared', table })
      options.welcomed?.(welcome)
    },
    pushed(message) {
      if (message.type === 'rattle') options.rattled?.(message.table, message.player)
      if (message.type === 'reaction') options.reacted?.(message)
      if (message.type === 'game') unconfirmed.delete(message.table)
      receive(message)
    },
  })

  return { ...connection, ...views }
}

export function useHub(): Hub {
  const hub = inject(HUB)
  if (!hub) throw new Error('The page has not provided its hub')
  return hub
}
