import { ref, type Ref } from 'vue'
import { createHub, type Hub } from '#ui/connection/hub'
import { stored } from '#ui/stored'

interface Session {
  readonly hub: Hub
  /** True with the host key, which only the laptop has. Any other device is a console. */
  readonly laptop: boolean
  /** The host key or the console's token. */
  readonly secret: Readonly<Ref<string>>
  /** To be matched on the laptop. Undefined once this console is known to be confirmed. */
  readonly pin: Readonly<Ref<string | undefined>>
}

/** A console trades its link's one-time ticket for a token, which brings it back after a reload. */
export function openSession(browser: Window & typeof globalThis): Session {
  const { location, history } = browser
  const link = new URLSearchParams(location.hash.slice(1))
  const key = link.get('key')
  const secret = key ? ref(key) : stored(() => browser.localStorage, 'console', '')
  const pin = ref<string>()
  let ticket = link.get('ticket')

  const hub = createHub(browser, {
    hello: () =>
      key
        ? { type: 'hello', version: 1, role: 'host', key }
        : { type: 'hello', version: 1, role: 'console', token: secret.value, ticket },
    welcomed(welcome) {
      if (key) return
      secret.value = welcome.token ?? ''
      pin.value = welcome.pin
      ticket = null
      history.replaceState(null, '', location.pathname + location.search)
    },
  })
  hub.connect()
  return { hub, laptop: Boolean(key), secret, pin }
}
