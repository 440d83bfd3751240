import { shallowRef, watch, type Ref } from 'vue'
import type { SeasonBoard } from '#shared/protocol/league'
import { useHub } from '../connection/hub'

/** The league is not sent as it changes, so it is asked for again whenever `occasion` does. */
export function useSeasonBoard(occasion: () => unknown): Readonly<Ref<SeasonBoard | undefined>> {
  const hub = useHub()
  const board = shallowRef<SeasonBoard>()

  async function ask(): Promise<void> {
    if (hub.status.value !== 'online') return
    const reply = await hub.send({ type: 'board' })
    if (reply.type === 'ok') board.value = reply.board
  }

  watch([occasion, hub.status], ask, { immediate: true })
  return board
}
