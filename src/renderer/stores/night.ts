import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, markRaw, shallowReactive } from 'vue'
import type { Command, CommandType, HelloCommand } from '#shared/protocol/commands'
import type { PlayerView } from '#shared/protocol/room'
import { createHub } from '#ui/connection/hub'
import type { Refused } from '#ui/connection/replies'
import type { Route } from '../route'

/** A phone reports a shake three times a second, so a longer silence means that it has stopped. */
const RATTLE_MS = 600
const REFUSAL_MS = 5000

/** A table can name a latecomer a moment before the roster does. */
const NOBODY: PlayerView = {
  id: '',
  name: '…',
  online: true,
  bot: false,
  level: null,
  look: { colour: 'tan', emblem: 'circle', call: 'liar' },
  host: false,
  standIn: false,
  table: null,
  entry: null,
}

/** The night as this screen sees it. */
export const useNight = defineStore('night', () => {
  const rattling = shallowReactive(new Set<string>())
  const stillAgain = new Map<string, ReturnType<typeof setTimeout>>()
  /** Why the last command was refused, for a few seconds. */
  const refused = refAutoReset<Refused['reason'] | null>(null, REFUSAL_MS)
  let hello: HelloCommand

  const hub = createHub(window, {
    hello: () => hello,
    rattled(_table, player) {
      rattling.add(player)
      clearTimeout(stillAgain.get(player))
      stillAgain.set(
        player,
        setTimeout(() => rattling.delete(player), RATTLE_MS),
      )
    },
  })

  function connect(route: Route): void {
    if (route.page === 'ask') return
    hello =
      route.page === 'host'
        ? { type: 'hello', version: 1, role: 'host', key: route.key }
        : { type: 'hello', version: 1, role: 'screen', room: route.room }
    hub.connect()
  }

  async function send<Type extends CommandType>(
    command: { type: Type } & Command<Type>,
  ): Promise<void> {
    const reply = await hub.send<Type>(command)
    refused.value = reply.type === 'error' ? reply.reason : null
  }

  return {
    hub: markRaw(hub),
    room: computed(() => hub.room.value),
    games: computed(() => hub.games.value),
    /** False on a screen that only watches. */
    hosting: computed(() => Boolean(hub.room.value?.desk)),
    refused,
    player: (id: string): PlayerView => hub.player(id) ?? NOBODY,
    isRattling: (player: string): boolean => rattling.has(player),
    connect,
    send,
  }
})
