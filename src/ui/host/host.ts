import { inject, type InjectionKey, type Ref } from 'vue'
import type { Command, CommandType } from '#shared/protocol/commands'
import type { Answer } from '#shared/protocol/messages'
import type { HostDesk, RoomMessage } from '#shared/protocol/room'
import type { LocaleFolder } from '../i18n/translator'

export type HostRoom = RoomMessage & { readonly desk: HostDesk }

export interface Question {
  readonly title: string
  readonly consequence: string
  /** What the red button says. */
  readonly verb: string
}

/** What `HostFrame` gives the controls inside it. */
export interface Host {
  readonly room: Readonly<Ref<HostRoom>>
  /** True on a TV or a tablet, where a list is paged because nothing may scroll. */
  readonly wide: Readonly<Ref<boolean>>
  /** Resolves to whether it was accepted. The frame explains a refusal. */
  run(command: Command): Promise<boolean>
  /** As `run`, for a command that answers. Null if it was refused. */
  request<Type extends CommandType>(
    command: { type: Type } & Command<Type>,
  ): Promise<Answer<Type> | null>
  /** As `run`, for what cannot be undone. */
  askThenRun(question: Question, command: Command): Promise<boolean>
  /** Tells the page that the controls can be put away. */
  done(): void
}

export const HOST_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })

export const HOST: InjectionKey<Host> = Symbol('host')

export function useHost(): Host {
  const host = inject(HOST)
  if (!host) throw new Error('A host control is outside HostFrame')
  return host
}
