import { useTimeoutFn } from '@vueuse/core'
import {
  computed,
  onScopeDispose,
  shallowRef,
  toValue,
  watch,
  type MaybeRefOrGetter,
  type Ref,
} from 'vue'
import type { Answer, Command, CommandType } from '#shared/protocol/commands'
import type { Hub } from '../connection/hub'
import type { Refused } from '../connection/replies'

/** Things that the host ticks or unticks before answering. */
interface Checklist {
  readonly label: string
  readonly items: readonly { readonly id: string; readonly label: string }[]
  /** Reactive. The list writes to it. */
  readonly ticked: Set<string>
}

export interface Question {
  readonly title: string
  readonly consequence: string
  /** What the red button says. */
  readonly verb: string
  /** A second way to say yes. */
  readonly alternative?: { readonly verb: string; readonly command: Command }
  readonly checklist?: Checklist
}

type Choice = 'cancel' | 'confirm' | 'alternative'

interface Refusal {
  readonly reason: Refused['reason']
  /** The text field whose form sent the command. It shows the refusal itself. */
  readonly field: Element | null
}

export interface Sender {
  readonly refusal: Readonly<Ref<Refusal | null>>
  readonly question: Readonly<Ref<Question | null>>
  /** Resolves to whether it was accepted. A copy of a command that awaits its reply is dropped. */
  run(command: Command): Promise<boolean>
  /** As `run`, for a command that answers. Null if it was refused. */
  request<Type extends CommandType>(
    command: { type: Type } & Command<Type>,
  ): Promise<Answer<Type> | null>
  /**
   * As `run`, once the host has confirmed it. A getter keeps the question up to date, and
   * withdraws it by returning null. A new night or the loss of host rights withdraws any question.
   */
  askThenRun(
    question: MaybeRefOrGetter<Question | null>,
    command: MaybeRefOrGetter<Command>,
  ): Promise<boolean>
  answer(choice: Choice): void
  /** Names the field that the host is working in, or null for any other control. */
  setField(field: Element | null): void
  /** Shows a refusal that came some other way. */
  refuse(reason: Refused['reason']): void
  clearRefusal(): void
}

/** Sends commands, holding the question that guards one and the refusal that met one. */
export function useSender(hub: Pick<Hub, 'room' | 'send'>, refusalMs = 8000): Sender {
  const refusal = shallowRef<Refusal | null>(null)
  const asking = shallowRef<{ read(): Question | null; settle(choice: Choice): void }>()
  const question = computed(() => asking.value?.read() ?? null)
  const fading = useTimeoutFn(clearRefusal, refusalMs, { immediate: false })
  const unanswered = new Set<string>()
  let currentField: Element | null = null

  function clearRefusal(): void {
    fading.stop()
    refusal.value = null
  }

  async function request<Type extends CommandType>(
    command: { type: Type } & Command<Type>,
  ): Promise<Answer<Type> | null> {
    const field = currentField
    clearRefusal()
    const reply = await hub.send<Type>(command)
    if (reply.type === 'ok') return reply
    refuse(reply.reason, field?.getClientRects().length ? field : null)
    return null
  }

  function refuse(reason: Refused['reason'], field: Element | null = null): void {
    refusal.value = { reason, field }
    if (!field) fading.start()
  }

  async function run(command: Command): Promise<boolean> {
    const copy = JSON.stringify(command)
    if (unanswered.has(copy)) return false
    unanswered.add(copy)
    const reply = await request(command)
    unanswered.delete(copy)
    return reply !== null
  }

  function answer(choice: Choice): void {
    asking.value?.settle(choice)
    asking.value = undefined
  }

  const cancel = (): void => answer('cancel')
  watch(question, (still) => still || cancel())
  watch([() => hub.room.value?.night, () => Boolean(hub.room.value?.desk)], cancel)
  onScopeDispose(cancel)

  return {
    refusal,
    question,
    run,
    request,
    async askThenRun(asked, command) {
      cancel()
      const read = (): Question | null => toValue(asked)
      if (!read()) return false
      const choice = await new Promise<Choice>((settle) => (asking.value = { read, settle }))
      if (choice === 'cancel') return false
      const chosen = choice === 'confirm' ? toValue(command) : read()?.alternative?.command
      return chosen !== undefined && run(chosen)
    },
    answer,
    setField: (field) => void (currentField = field),
    refuse,
    clearRefusal,
  }
}
