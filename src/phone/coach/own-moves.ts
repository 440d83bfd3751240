import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { Action, GameId, PublicView } from '#shared/games/index'
import type { SeatView } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'

/** What a player did, and all that they knew then. */
export interface Move<Id extends GameId = GameId> {
  readonly table: number
  readonly game: Id
  readonly seat: SeatView<PublicView<Id>>
  readonly action: Action<Id>
}

function isNewGame(now: GameMessage, before: GameMessage | undefined): boolean {
  if (before?.game !== now.game || now.public.round < before.public.round) return true
  return before.phase === 'over' && now.phase !== 'over'
}

/** This phone's moves in its latest game. They hold hidden dice, so they are never sent or stored. */
export const useOwnMoves = defineStore('own-moves', () => {
  const { games } = useHub()
  const moves = shallowRef<readonly Move[]>([])

  watch(
    games,
    (now, before) => {
      moves.value = moves.value.filter(({ table }) => {
        const game = now.get(table)
        return !game || !isNewGame(game, before.get(table))
      })
    },
    { flush: 'sync' },
  )

  function note(move: Move): void {
    const { player } = move.seat
    const kept = moves.value.filter((it) => it.seat.player !== player || it.table === move.table)
    moves.value = [...kept, move]
  }

  return { moves, note }
})
