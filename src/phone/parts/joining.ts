import { until, useTimeout } from '@vueuse/core'
import { computed, reactive, ref, watch, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import type { Refused } from '#ui/connection/replies'
import { useWords } from '#ui/i18n/words'
import { useSound } from '#ui/sound/sound'
import { useSeatRequest } from '../stores/seat-request'

/** The hub takes a few seconds over a name whose phone may have died. Others are answered at once. */
const NOTICEABLE_MS = 400
const CONNECT_MS = 5000

/** What a name form says and does. */
export interface Joining {
  readonly problem: string
  readonly status: string
  /** The button's words. It has none while its request waits for the host. */
  readonly action: string
  ask(): Promise<void>
}

export function useJoining(name: Readonly<Ref<string>>): Joining {
  const { t } = useI18n()
  const words = useWords()
  const sound = useSound()
  const hub = useHub()
  const request = useSeatRequest()
  const refusal = ref<Refused['reason'] | null>(null)
  const sending = ref(false)
  const slow = useTimeout(NOTICEABLE_MS, { controls: true, immediate: false })
  /** Whether another name has been typed since a seat was asked for. */
  const retyped = ref(false)
  const waiting = computed(() => Boolean(request.pending) && !retyped.value)

  const problem = computed(() => {
    if (refusal.value === 'name-offline') return t('join.offline', { name: name.value.trim() })
    if (refusal.value) return words.refusal(refusal.value)
    return request.declined ? t('join.declined') : ''
  })

  const status = computed(() => {
    if (sending.value && hub.status.value !== 'online') return t('link.connecting')
    if (sending.value && slow.ready.value) return t('join.checking')
    return request.pending ? t('join.asking') : ''
  })

  const action = computed(() => {
    if (waiting.value) return ''
    return refusal.value === 'name-offline' ? t('join.reclaim') : t('join.sit')
  })

  async function ask(): Promise<void> {
    if (sending.value || waiting.value) return
    const type = refusal.value === 'name-offline' ? 'reclaim' : 'join'
    const asked = name.value
    sending.value = true
    request.declined = false
    slow.start()
    await until(hub.status).toMatch((it) => it === 'online' || it === 'refused', {
      timeout: CONNECT_MS,
    })
    await request.withdraw()
    const reply = await hub.send({ type, name: asked })
    sending.value = false
    if (reply.type === 'ok' && type === 'join') sound.play('join')
    if (name.value !== asked) return
    refusal.value = reply.type === 'error' ? reply.reason : null
    retyped.value = false
  }

  watch(name, () => {
    refusal.value = null
    request.declined = false
    retyped.value = true
  })

  return reactive({ problem, status, action, ask })
}
