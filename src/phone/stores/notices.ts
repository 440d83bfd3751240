import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'
import type { Command } from '#shared/protocol/commands'
import { useHub } from '#ui/connection/hub'
import type { Refused } from '#ui/connection/replies'

const REFUSAL_MS = 4000

/** Sends commands, and holds the latest refusal for long enough to be read. */
export const useNotices = defineStore('notices', () => {
  const hub = useHub()
  const refusal = refAutoReset<Refused['reason'] | null>(null, REFUSAL_MS)
  const unanswered = new Set<string>()

  /** Resolves to whether it was accepted. A double tap's second copy is dropped. */
  async function send(command: Command): Promise<boolean> {
    const copy = JSON.stringify(command)
    if (unanswered.has(copy)) return false
    unanswered.add(copy)
    const reply = await hub.send(command)
    unanswered.delete(copy)
    refusal.value = reply.type === 'error' ? reply.reason : null
    return reply.type === 'ok'
  }

  return { refusal, send }
})
