import { computed, shallowRef, type Ref } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView, RoomMessage } from '#shared/protocol/room'
import type { Pushed } from './channel'

/** The latest that a page has been shown. */
export interface Views {
  readonly room: Readonly<Ref<RoomMessage | null>>
  /** The latest message of each table, by its number. */
  readonly games: Readonly<Ref<ReadonlyMap<number, GameMessage>>>
  /** Finds those who have left too, while a table still names them. */
  player(id: string | null | undefined): PlayerView | undefined
  /** Milliseconds since the message came, which its `clock` counts from. */
  ageOf(game: GameMessage): number
}

/** `receive` passes over any message that is not a view. */
export function keepViews(): { views: Views; receive(message: Pushed): void } {
  const room = shallowRef<RoomMessage | null>(null)
  const games = shallowRef<ReadonlyMap<number, GameMessage>>(new Map())
  const arrivals = new WeakMap<GameMessage, number>()

  const players = computed(() => {
    const known = room.value ? [...room.value.others, ...room.value.players] : []
    return new Map(known.map((player) => [player.id, player]))
  })

  return {
    views: {
      room,
      games,
      player: (id) => players.value.get(id ?? ''),
      ageOf: (game) => performance.now() - (arrivals.get(game) ?? performance.now()),
    },
    receive(message) {
      if (message.type === 'room') room.value = message
      else if (message.type === 'cleared')
        games.value = new Map([...games.value].filter(([table]) => table !== message.table))
      else if (message.type === 'game') {
        arrivals.set(message, performance.now())
        games.value = new Map(games.value).set(message.table, message)
      }
    },
  }
}

/** Those that are not over, in the order of their tables. */
export function gamesInPlay(games: ReadonlyMap<number, GameMessage>): GameMessage[] {
  return [...games.values()]
    .filter(({ phase }) => phase !== 'over')
    .sort((a, b) => a.table - b.table)
}
