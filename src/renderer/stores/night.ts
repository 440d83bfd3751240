import { defineStore } from 'pinia'
import { computed, markRaw, ref, shallowReactive, watch } from 'vue'
import type { HelloCommand } from '#shared/protocol/commands'
import type { PlayerView } from '#shared/protocol/room'
import type { Reaction } from '#shared/reactions'
import { createHub } from '#ui/connection/hub'
import { watchingPath, type Route } from '../route'

/** A phone reports a shake three times a second, so a longer silence means that it has stopped. */
const RATTLE_MS = 600
/** As long as a reaction takes to float away. */
const REACTION_MS = 2800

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
  outBecause: null,
  team: null,
  group: null,
}

/** The night as this screen sees it. */
export const useNight = defineStore('night', () => {
  const rattling = shallowReactive(new Set<string>())
  const stillAgain = new Map<string, ReturnType<typeof setTimeout>>()
  const reactions = shallowReactive(new Map<string, { reaction: Reaction; serial: number }>())
  let reacted = 0
  /** A watching screen's number, by which the host tells it from the others. */
  const screen = ref<number>()
  let hello: HelloCommand

  const hub = createHub(window, {
    hello: () => hello,
    welcomed: (welcome) => (screen.value = welcome.screen),
    reacted({ player, reaction }) {
      const shown = { reaction, serial: ++reacted }
      reactions.set(player, shown)
      setTimeout(() => reactions.get(player) === shown && reactions.delete(player), REACTION_MS)
    },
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

  // A screen that is kept when the code changes needs the new one to reconnect or reload.
  watch(
    () => hub.room.value?.code,
    (code) => {
      if (!code || hello.role !== 'screen') return
      hello = { ...hello, room: code }
      history.replaceState(history.state, '', watchingPath(location, code))
    },
    { flush: 'sync' },
  )

  return {
    hub: markRaw(hub),
    room: computed(() => hub.room.value),
    games: computed(() => hub.games.value),
    /** False on a screen that only watches. */
    hosting: computed(() => Boolean(hub.room.value?.desk)),
    screen,
    player: (id: string): PlayerView => hub.player(id) ?? NOBODY,
    isRattling: (player: string): boolean => rattling.has(player),
    reactionOf: (player: string) => reactions.get(player),
    connect,
  }
})
