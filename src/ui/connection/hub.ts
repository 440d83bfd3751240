import { computed, inject, shallowRef, type InjectionKey, type Ref } from 'vue'
import type { HelloCommand } from '#shared/protocol/commands'
import type { GameMessage } from '#shared/protocol/game'
import type { ReactionMessage, Welcome } from '#shared/protocol/messages'
import type { PlayerView, RoomMessage } from '#shared/protocol/room'
import { createConnection, type Browser, type Connection } from './connection'
import type { Pushed } from './channel'

export interface HubOptions {
  /** Asked at every connect, so that it can carry the latest token. */
  hello(): HelloCommand
  welcomed?(welcome: Welcome): void
  rattled?(table: number, player: string): void
  reacted?(message: ReactionMessage): void
}

/** The hub as a page sees it: the latest views, and a way to send commands. */
export interface Hub extends Connection {
  readonly room: Readonly<Ref<RoomMessage | null>>
  /** The latest message of each table, by its number. */
  readonly games: Readonly<Ref<ReadonlyMap<number, GameMessage>>>
  /** Finds those who have left too, while a table still names them. */
  player(id: string | null | undefined): PlayerView | undefined
  /** Milliseconds since the message came, which its `clock` counts from. */
  ageOf(game: GameMessage): number
}

/** Provide the page's hub under this key, for `useHub`. */
export const HUB: InjectionKey<Hub> = Symbol('hub')

export function createHub(browser: Browser, options: HubOptions): Hub {
  const room = shallowRef<RoomMessage | null>(null)
  const games = shallowRef<ReadonlyMap<number, GameMessage>>(new Map())
  const arrivals = new WeakMap<GameMessage, number>()
  // Old tables stay on show through a reconnect, and go only if the hub does not send them again.
  let unconfirmed = new Set<number>()

  const players = computed(() => {
    const known = room.value ? [...room.value.others, ...room.value.players] : []
    return new Map(known.map((player) => [player.id, player]))
  })

  function dropTables(gone: ReadonlySet<number>): void {
    if (gone.size > 0) games.value = new Map([...games.value].filter(([table]) => !gone.has(table)))
  }

  function pushed(message: Pushed): void {
    if (message.type === 'room') room.value = message
    else if (message.type === 'cleared') dropTables(new Set([message.table]))
    else if (message.type === 'rattle') options.rattled?.(message.table, message.player)
    else if (message.type === 'reaction') options.reacted?.(message)
    else if (message.type === 'game') {
      arrivals.set(message, performance.now())
      unconfirmed.delete(message.table)
      games.value = new Map(games.value).set(message.table, message)
    }
  }

  const connection = createConnection(browser, {
    hello: options.hello,
    opened: () => (unconfirmed = new Set(games.value.keys())),
    welcomed(welcome) {
      dropTables(unconfirmed)
      options.welcomed?.(welcome)
    },
    pushed,
  })

  return {
    ...connection,
    room,
    games,
    player: (id) => players.value.get(id ?? ''),
    ageOf: (game) => performance.now() - (arrivals.get(game) ?? performance.now()),
  }
}

export function useHub(): Hub {
  const hub = inject(HUB)
  if (!hub) throw new Error('The page has not provided its hub')
  return hub
}
