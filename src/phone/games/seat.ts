import { computed, type ComputedRef } from 'vue'
import { specOf, type Action, type GameId, type PublicView } from '#shared/games/index'
import type { SeatView } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'

interface Seat<Id extends GameId> {
  readonly seat: ComputedRef<SeatView<PublicView<Id>>>
  readonly hinting: ComputedRef<boolean>
  /** Whether to prompt: in a game's first round, and until this phone has made a move. */
  readonly coaching: ComputedRef<boolean>
  may(action: Action<Id>): boolean
  act(action: Action<Id>): Promise<boolean>
}

/** One player's place in a game: what they know, and what they may do. */
export function useSeat<Id extends GameId>(props: {
  readonly game: GameMessage<Id>
  readonly player: string
}): Seat<Id> {
  const { room } = useHub()
  const { send } = useNotices()
  const preferences = usePreferences()

  const seat = computed(() => ({
    player: props.player,
    active: props.game.active,
    hand: props.game.private[props.player]?.hand ?? null,
    public: props.game.public as PublicView<Id>,
  }))

  return {
    seat,
    hinting: computed(() => preferences.hints && room.value?.hints === true),
    coaching: computed(
      () => props.game.public.round === 1 || !preferences.played.includes(props.game.game),
    ),
    may: (action) => specOf(props.game.game as Id).objection(seat.value, action) === null,
    async act(action) {
      const { game, player } = props
      const accepted = await send({ type: 'act', player, turn: game.turn, action })
      const spoke = accepted && action.type !== 'roll' && action.type !== 'clear'
      if (spoke) preferences.played = [...new Set([...preferences.played, game.game])]
      return accepted
    },
  }
}
