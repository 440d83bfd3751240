import { defineStore } from 'pinia'
import { markRaw, ref, watch } from 'vue'
import { createHub } from '#ui/connection/hub'
import { stored } from '#ui/stored'
import { useBrowser } from '../device/browser'
import { carriedIn, roomIn, roomPath, secureLink } from '../device/link'
import { usePreferences } from './preferences'

/** How this phone gets into the room and stays known there, on HTTP and then on HTTPS. */
export const useSession = defineStore('session', () => {
  const browser = useBrowser()
  const { location } = browser
  const preferences = usePreferences()
  const shelf = (): Storage => browser.localStorage
  const token = stored(shelf, 'token', '')
  const code = ref(roomIn(location))
  const ticket = ref(carriedIn(location).get('ticket'))
  const knownAs = ref('')

  const hub = createHub(browser, {
    hello: () => ({
      type: 'hello',
      version: 1,
      role: 'phone',
      room: code.value,
      token: token.value || null,
      ticket: ticket.value,
    }),
    welcomed(welcome) {
      token.value = welcome.token ?? ''
      ticket.value = null
      knownAs.value = welcome.knownAs ?? ''
    },
  })

  function enter(typed: string): void {
    code.value = typed
    hub.connect()
  }

  function linkWith(carried: Record<string, string>): string {
    return secureLink(location, code.value, { ...carried, ...preferences.toCarry })
  }

  /** The ticket is spent only when the secure page loads, so Back from the warning costs nothing. */
  async function goSecure(): Promise<boolean> {
    const reply = await hub.send({ type: 'secure' })
    if (reply.type === 'ok') location.assign(linkWith({ ticket: reply.ticket }))
    return reply.type === 'ok'
  }

  /** A real navigation that keeps the seat. Where storage is blocked, a ticket carries it. */
  async function reload(): Promise<boolean> {
    const remembered = stored(shelf, 'token', '').value === token.value
    if (!remembered && !(await goSecure())) return false
    location.reload()
    return true
  }

  // The address keeps up with the room code, and loses the spent ticket.
  watch(
    () => hub.room.value?.code,
    (current = '') => {
      code.value = current
      browser.history.replaceState(null, '', roomPath(current))
    },
  )

  watch(hub.refusal, (reason) => {
    if (reason !== 'moved') return
    if (location.protocol === 'http:') return location.replace(linkWith({}))
    token.value = ''
    hub.connect()
  })

  if (code.value || token.value || ticket.value) hub.connect()

  return { hub: markRaw(hub), code, ticket, knownAs, enter, goSecure, reload }
})
