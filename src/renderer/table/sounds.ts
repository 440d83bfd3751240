import { onScopeDispose, watch, watchEffect, type Ref } from 'vue'
import { REVEAL_BEATS, type RevealBeat } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { useSound } from '#ui/sound/sound'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'

function cupsThatAre(state: 'waiting' | 'settled', game: GameMessage): string[] {
  return game.public.seats
    .filter(
      ({ player, dice }) =>
        dice > 0 && tvGame(game.game).cup(game.public, player, game.active) === state,
    )
    .map((seat) => seat.player)
}

function lossCue({ game, public: view }: GameMessage): 'knockout' | 'loss' | 'join' {
  const changes = view.seats.map(({ player, dice }) => ({
    dice,
    ...tvGame(game).showing(view, player),
  }))
  const losers = changes.filter(({ change }) => change < 0)
  if (losers.length === 0) return 'join'
  return losers.some(({ dice, change }) => dice + change <= 0) ? 'knockout' : 'loss'
}

/** What the room hears of a table. The count's notes belong to each game's reveal. */
export function useTableSounds(game: () => GameMessage, beat: Ref<RevealBeat | null>): void {
  const sound = useSound()
  const night = useNight()

  watchEffect(() => sound.rattle(cupsThatAre('waiting', game()).some(night.isRattling)))
  onScopeDispose(() => sound.rattle(false))

  watch(game, (now, before) => {
    if (now.phase !== 'play') return
    const said = ({ game, public: view }: GameMessage): number => tvGame(game).remarks(view).length
    if (now.public.round !== before.public.round) sound.play('turn')
    else if (said(now) > said(before)) sound.play('bid')
    else if (cupsThatAre('settled', now).length > cupsThatAre('settled', before).length)
      sound.play('slam')
  })

  watch(beat, (now) => {
    const { jury, clock } = game()
    if (now === 'call') sound.play('challenge')
    if (now === 'count' && clock && Object.keys(jury ?? {}).length > 0) {
      sound.play('drumroll', ((REVEAL_BEATS.silence - REVEAL_BEATS.count) * clock.total) / 1000)
    }
    if (now === 'verdict') sound.play('slam')
    if (now === 'loss') sound.play(lossCue(game()))
  })
}
