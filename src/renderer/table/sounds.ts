import { onScopeDispose, watch, watchEffect, type Ref } from 'vue'
import { seatsOf } from '#shared/games/index'
import { REVEAL_BEATS, type RevealBeat } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { useSound } from '#ui/sound/sound'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'

function cupsThatAre(state: 'waiting' | 'settled', game: GameMessage): string[] {
  return seatsOf(game)
    .filter(
      ({ player, stake }) =>
        stake > 0 && tvGame(game.game).cup(game.public, player, game.active) === state,
    )
    .map((seat) => seat.player)
}

function lossCue(game: GameMessage): 'knockout' | 'loss' | 'join' {
  const changes = seatsOf(game).map(({ player, stake }) => ({
    stake,
    ...tvGame(game.game).seatReveal(game.public, player),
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
