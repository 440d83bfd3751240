import { ref, type Ref } from 'vue'
import { createHub, type Hub } from '#ui/connection/hub'
import { stored } from '#ui/stored'

interface ConsoleSession {
  readonly hub: Hub
  readonly token: Readonly<Ref<string>>
  /** To be matched on the laptop. Undefined once this console is known to be confirmed. */
  readonly pin: Readonly<Ref<string | undefined>>
}

/** Trades the link's one-time ticket for a token, which brings the console back after a reload. */
export function openConsole(browser: Window & typeof globalThis): ConsoleSession {
  const token = stored(() => browser.localStorage, 'console', '')
  const pin = ref<string>()
  let ticket = new URLSearchParams(browser.location.hash.slice(1)).get('ticket')

  const hub = createHub(browser, {
    hello: () => ({ type: 'hello', version: 1, role: 'console', token: token.value, ticket }),
    welcomed(welcome) {
      token.value = welcome.token ?? ''
      pin.value = welcome.pin
      ticket = null
      browser.history.replaceState(null, '', browser.location.pathname)
    },
  })
  hub.connect()
  return { hub, token, pin }
}
