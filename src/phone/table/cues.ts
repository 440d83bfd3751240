import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useSound } from '#ui/sound/sound'
import { useBuzz } from '../device/buzz'
import { useHolder } from '../stores/holder'
import { useSheets } from '../stores/sheets'
import { useVoice } from '../stores/voice'
import { lastSaid, useTableTalk } from './talk'

/** What is heard and felt as play moves on. None of it depends on a hidden die. */
export function useTableCues(): void {
  const { t } = useI18n()
  const sound = useSound()
  const buzz = useBuzz()
  const voice = useVoice()
  const holder = useHolder()
  const sheets = useSheets()
  const talk = useTableTalk()

  watch(
    () => holder.game,
    (game, before) => {
      if (!game) return
      const moved =
        game.active !== before?.active ||
        game.public.round !== before.public.round ||
        lastSaid(game)?.player !== lastSaid(before)?.player
      if (game.phase === 'over' && before && before.phase !== 'over') {
        voice.say(talk.result(game))
        if (!(game.winner && game.winner in game.private)) return
        sound.play('win')
        buzz('win')
      }
      if (game.phase !== 'play') return
      if (!before || before.phase === 'over') sheets.close()
      if (game.paused) return voice.say(t('table.paused'))
      if (!moved && !before?.paused) return
      // A reveal that was skipped never got to say who lost.
      const outcome = (before && talk.verdict(before)?.outcome) ?? ''
      voice.say(outcome, talk.standing(game), talk.turn(game))
      if (holder.due) {
        sound.play('turn')
        buzz('turn')
      } else if ((lastSaid(game)?.player ?? '') in game.private) sound.play('bid')
    },
  )
}
