import { defineComponent, onScopeDispose, watch, watchEffect, type Ref } from 'vue'
import { seatsOf } from '#shared/games/index'
import { REVEAL_BEATS, type RevealBeat } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useSound } from '#ui/sound/sound'
import { useReveal } from '#ui/table-clock'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'

/** Seconds for a drum's last stroke to die away. */
const LAST_STROKE = 0.1

function cupsThatAre(state: 'waiting' | 'settled', game: GameMessage): string[] {
  return seatsOf(game)
    .filter(
      ({ player, stake }) =>
        stake > 0 && tvGame(game.game).cup(game.public, player, game.active) === state,
    )
    .map((seat) => seat.player)
}

export function lossCue(game: GameMessage): 'knockout' | 'loss' | 'join' {
  if (game.payment) return 'loss'
  const changes = seatsOf(game).map(({ player, stake }) => ({
    stake,
    change: uiGame(game.game).change(game.public, player),
  }))
  const losers = changes.filter(({ change }) => change < 0)
  if (losers.length === 0) return 'join'
  return losers.some(({ stake, change }) => stake + change <= 0) ? 'knockout' : 'loss'
}

/** What the room hears of a table. The count's notes belong to each game's reveal. */
export function useTableSounds(game: () => GameMessage, beat: Ref<RevealBeat | null>): void {
  const sound = useSound()
  const night = useNight()

  watchEffect(() => sound.rattle(cupsThatAre('waiting', game()).some(night.isRattling)))
  onScopeDispose(() => sound.rattle(false))

  watch(game, (now, before) => {
    if (now.phase !== 'play') return
    const said = ({ game, public: view }: GameMessage): number => uiGame(game).history(view).length
    if (now.public.round !== before.public.round) sound.play('turn')
    else if (said(now) > said(before)) sound.play('bid')
    else if (cupsThatAre('settled', now).length > cupsThatAre('settled', before).length)
      sound.play('slam')
  })

  // The drum stops with a pause, a skip or the table's leaving the screen, and never runs into the silence.
  watch(
    () => beat.value === 'count' && !game().paused,
    (counting, _, onCleanup) => {
      const { predictions, clock } = game()
      if (!counting || !clock || Object.keys(predictions ?? {}).length === 0) return
      const left = clock.left - night.hub.ageOf(game()) - (1 - REVEAL_BEATS.silence) * clock.total
      sound.play('drumroll', left / 1000 - LAST_STROKE)
      onCleanup(() => beat.value !== 'silence' && sound.hush())
    },
    // Before the cue for whatever comes next, which a hush would cut short too.
    { flush: 'sync' },
  )

  watch(
    beat,
    (now, before) => {
      if (game().paused) return
      if (now === 'call') sound.play('challenge')
      // A screen that comes in late keeps quiet until the next beat.
      if (before === undefined) return
      if (now === 'verdict') sound.play('slam')
      if (now === 'loss') sound.play(lossCue(game()))
    },
    { immediate: true },
  )
}

/** Plays a table's sounds for as long as it is mounted. It draws nothing. */
export const TableSounds = defineComponent(
  (props: { game: GameMessage }) => {
    useTableSounds(() => props.game, useReveal(() => props.game).beat)
    return () => null
  },
  { props: ['game'] },
)
