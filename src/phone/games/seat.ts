import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { specOf, type Action, type GameId, type PublicView } from '#shared/games/index'
import type { SeatView } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { useOwnMoves } from '../coach/own-moves'
import { useNames } from '../parts/names'
import { usePhoneSender } from '../stores/sender'
import { usePreferences } from '../stores/preferences'

interface Seat<Id extends GameId> {
  readonly seat: ComputedRef<SeatView<PublicView<Id>>>
  readonly hinting: ComputedRef<boolean>
  /** Whether to prompt: in a game's first round, and until this phone has made a move. */
  readonly coaching: ComputedRef<boolean>
  may(action: Action<Id>): boolean
  act(action: Action<Id>): Promise<boolean>
  /** The slider that challenges `said`, in the player's own words. */
  challenge(said: string): { shout: string; prompt: string; question: string; grave: true }
}

/** One player's place in a game. `routine` are the actions that show no grasp of it, such as a roll. */
export function useSeat<Id extends GameId>(
  props: { readonly game: GameMessage<Id>; readonly player: string },
  routine: readonly Action<Id>['type'][],
): Seat<Id> {
  const { t } = useI18n()
  const words = useWords()
  const { room } = useHub()
  const { lookOf } = useNames()
  const { run } = usePhoneSender()
  const preferences = usePreferences()
  const ownMoves = useOwnMoves()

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
    challenge: (said) => ({
      shout: words.call(lookOf(props.player).call),
      prompt: t('table.slide'),
      question: t('table.challenge', { said }),
      grave: true,
    }),
    async act(action) {
      const { game, player } = props
      const move = { table: game.table, game: game.game, seat: seat.value, action }
      const accepted = await run({ type: 'act', player, turn: game.turn, action })
      if (accepted) ownMoves.note(move)
      const spoke = accepted && !routine.includes(action.type)
      if (spoke) preferences.played = [...new Set([...preferences.played, game.game])]
      return accepted
    },
  }
}

/** Never rounds a doubt into a certainty. */
export function percent(chance: number, locale: string): string {
  const shown = chance <= 0 || chance >= 1 ? chance : Math.min(0.99, Math.max(0.01, chance))
  return shown.toLocaleString(locale, { style: 'percent' })
}
