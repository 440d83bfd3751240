import { defineStore } from 'pinia'
import { computed, markRaw, ref, watch, watchEffect } from 'vue'
import type { Look } from '#shared/looks'
import { createHub } from '#ui/connection/hub'
import { isStranger } from '../device/stranger'
import { readCookie, SEATED_ON_HTTPS, writeCookie } from '../device/token-cookie'
import { carriedFromHttp, roomInAddress, roomPath, secureLink } from '../device/urls'
import { useTabHistory } from './tab-history'
import { usePreferences } from './preferences'
import { storedOnPhone } from './stored-on-phone'

/**
 * How this phone gets into the room and stays known there. The HTTP and HTTPS pages each have a
 * token, and a page whose own token holds no seat tries what the other one left for it.
 */
export const useSession = defineStore('session', () => {
  const history = useTabHistory()
  const preferences = usePreferences()
  const secure = location.protocol === 'https:'
  const stranger = isStranger()
  const token = storedOnPhone('token', '')
  const code = ref(roomInAddress())
  const ticket = ref(carriedFromHttp().get('ticket'))
  const knownAs = ref('')
  const knownLook = ref<Look>()
  /** The HTTP page's token, while the HTTPS page trades it for one that was never overheard. */
  const borrowed = ref('')
  const leaving = ref(false)

  const left = readCookie()
  const leftByOther = secure !== (left === SEATED_ON_HTTPS)
  let untried = leftByOther ? left : ''
  if (!secure && !leftByOther) token.value ||= left

  const hub = createHub(window, {
    hello: () => ({
      type: 'hello',
      version: 1,
      role: 'phone',
      room: code.value,
      token: borrowed.value || token.value || null,
      ticket: ticket.value,
    }),
    welcomed(welcome) {
      ticket.value = null
      knownAs.value = welcome.knownAs ?? ''
      knownLook.value = welcome.knownLook
      if (welcome.token === borrowed.value) return void tradeToken()
      token.value = welcome.token ?? ''
      borrowed.value = ''
      if (!welcome.players?.length) tryOtherScheme()
    },
  })

  /** Whether this phone is on its way between the two pages, and so probably has a seat. */
  const moving = computed(() => leaving.value || Boolean(ticket.value || borrowed.value))

  function enter(typed: string): void {
    code.value = typed
    hub.connect()
  }

  function linkWith(carried: Record<string, string>): string {
    return secureLink(code.value, { ...carried, ...preferences.toCarry })
  }

  function leaveForHttps(): void {
    leaving.value = true
    location.replace(linkWith({}))
  }

  function tryOtherScheme(): boolean {
    if (!untried) return false
    if (secure) {
      borrowed.value = untried
      hub.connect()
    } else leaveForHttps()
    untried = ''
    return true
  }

  async function tradeToken(): Promise<void> {
    const reply = await hub.send({ type: 'secure' })
    if (reply.type !== 'ok') return
    ticket.value = reply.ticket
    hub.connect()
  }

  /** The ticket is spent only when the secure page loads, so Back from the warning costs nothing. */
  async function goSecure(): Promise<boolean> {
    const reply = await hub.send({ type: 'secure' })
    if (reply.type === 'ok') location.assign(linkWith({ ticket: reply.ticket }))
    return reply.type === 'ok'
  }

  // The address keeps up with the room code, and loses the spent ticket.
  watch(
    () => hub.room.value?.code,
    (current = '') => {
      code.value = current
      history.setAddress(roomPath(current))
    },
  )

  watch(hub.refusal, (reason) => {
    if (!reason || tryOtherScheme() || reason !== 'moved') return
    if (!secure) return leaveForHttps()
    if (borrowed.value) borrowed.value = ''
    else token.value = ''
    hub.connect()
  })

  const seated = computed(() => Boolean(hub.room.value?.yours.length))
  watchEffect(() => {
    if (hub.status.value !== 'online' || moving.value) return
    if (secure) writeCookie(seated.value ? SEATED_ON_HTTPS : '')
    else writeCookie(token.value)
  })

  if (token.value || !tryOtherScheme()) {
    if (code.value || token.value || ticket.value) hub.connect()
  }

  return { hub: markRaw(hub), code, stranger, moving, knownAs, knownLook, enter, goSecure }
})
