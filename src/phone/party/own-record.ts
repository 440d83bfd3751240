import { shallowRef, watch, type Ref } from 'vue'
import type { OwnRecord } from '#shared/protocol/league'
import { useHub } from '#ui/connection/hub'

/** What the league holds on this player: undefined until the hub has answered, and null if nothing. */
export function useOwnRecord(player: () => string): Readonly<Ref<OwnRecord | null | undefined>> {
  const hub = useHub()
  const record = shallowRef<OwnRecord | null>()

  /** All that a phone is told which can mean that its record has changed. */
  function news(): string {
    const { known, summary } = hub.room.value ?? {}
    return JSON.stringify([
      player(),
      hub.status.value,
      known,
      summary?.events.map(({ state }) => state),
    ])
  }

  async function ask(): Promise<void> {
    if (hub.status.value !== 'online') return
    const reply = await hub.send({ type: 'record', player: player() })
    if (reply.type === 'ok') record.value = reply.record
  }

  watch(news, ask, { immediate: true })
  return record
}
