import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'
import type { Command } from '#shared/protocol/commands'
import { useHub } from '../connection/hub'
import type { Refused } from '../connection/replies'
import type { Host, Question } from './host'

const REFUSAL_MS = 8000

interface Orders extends Pick<Host, 'run' | 'askThenRun'> {
  readonly refusal: Readonly<Ref<Refused['reason'] | null>>
  readonly question: Readonly<Ref<Question | null>>
  answer(yes: boolean): void
}

/** Sends the host's commands, holding the question that guards one and the refusal that met one. */
export function useOrders(): Orders {
  const hub = useHub()
  const refusal = shallowRef<Refused['reason'] | null>(null)
  const question = shallowRef<Question | null>(null)
  const fading = useTimeoutFn(() => (refusal.value = null), REFUSAL_MS, { immediate: false })
  let settle: ((yes: boolean) => void) | undefined

  async function run(command: Command): Promise<boolean> {
    refusal.value = null
    const reply = await hub.send(command)
    if (reply.type === 'ok') return true
    refusal.value = reply.reason
    fading.start()
    return false
  }

  return {
    refusal,
    question,
    run,
    async askThenRun(asked, command) {
      question.value = asked
      const yes = await new Promise<boolean>((resolve) => (settle = resolve))
      question.value = null
      return yes && run(command)
    },
    answer: (yes) => settle?.(yes),
  }
}
