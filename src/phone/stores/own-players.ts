import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import { usePhoneSender } from './sender'
import { storedOnPhone } from './stored-on-phone'

interface Held {
  readonly id: string
  readonly name: string
  readonly night: string
}

export interface Loss {
  readonly id: string
  readonly why: 'removed' | 'reclaimed' | 'new-night'
  readonly name: string
}

function lossOf({ id, name, night }: Held, room: RoomMessage): Loss {
  if (night !== room.night) return { id, why: 'new-night', name }
  return { id, why: room.reclaimed?.player === id ? 'reclaimed' : 'removed', name }
}

const isHeld = (value: unknown): boolean => Array.isArray(value) && value.every((each) => each?.id)

/** The players on this phone, and why one has gone. */
export const useOwnPlayers = defineStore('own-players', () => {
  const hub = useHub()
  const sender = usePhoneSender()
  // Stored, so that a phone that was asleep at the time is still told.
  const held = storedOnPhone<readonly Held[]>('seats', [], isHeld)
  const leaving = new Set<string>()
  const loss = ref<Loss | null>(null)

  const players = computed(() =>
    (hub.room.value?.yours ?? []).flatMap((id) => hub.player(id) ?? []),
  )

  watch(
    hub.room,
    (room, before) => {
      if (!room) return
      if (loss.value && room.yours.includes(loss.value.id)) loss.value = null
      // A guest who turns out not to be a namesake from earlier tonight is given a new player.
      const isHere = ({ id, name }: Held): boolean =>
        room.yours.includes(id) || players.value.some((player) => player.name === name)
      const gone = held.value.find((each) => !isHere(each) && !leaving.delete(each.id))
      // A guest who comes back next week needs no telling that the night is a new one.
      if (gone && (before || gone.night === room.night)) loss.value = lossOf(gone, room)
      held.value = players.value.map(({ id, name }) => ({ id, name, night: room.night }))
    },
    { immediate: true },
  )

  async function leave(player: string): Promise<void> {
    leaving.add(player)
    if (!(await sender.run({ type: 'leave', player }))) leaving.delete(player)
  }

  return { players, loss, leave }
})
