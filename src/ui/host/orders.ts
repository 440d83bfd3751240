import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'
import type { Command, CommandType } from '#shared/protocol/commands'
import type { Answer } from '#shared/protocol/messages'
import { useHub } from '../connection/hub'
import type { Refused } from '../connection/replies'
import type { Host, Question } from './host'

const REFUSAL_MS = 8000

interface Orders extends Pick<Host, 'run' | 'request' | 'askThenRun'> {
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

  async function request<Type extends CommandType>(
    command: { type: Type } & Command<Type>,
  ): Promise<Answer<Type> | null> {
    refusal.value = null
    const reply = await hub.send<Type>(command)
    if (reply.type === 'ok') return reply
    refusal.value = reply.reason
    fading.start()
    return null
  }

  const run = async (command: Command): Promise<boolean> => (await request(command)) !== null

  return {
    refusal,
    question,
    run,
    request,
    async askThenRun(asked, command) {
      question.value = asked
      const yes = await new Promise<boolean>((resolve) => (settle = resolve))
      question.value = null
      return yes && run(command)
    },
    answer: (yes) => settle?.(yes),
  }
}
