import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { lastSaid } from '#ui/games/index'
import { useSound } from '#ui/sound/sound'
import { buzz } from '../device/buzz'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets } from '../stores/sheets'
import { useScreenReader } from '../stores/screen-reader'
import { useSentences } from './sentences'

/** What is heard and felt as play moves on. None of it depends on a hidden die. */
export function useTableCues(): void {
  const { t } = useI18n()
  const sound = useSound()
  const screenReader = useScreenReader()
  const holder = usePhoneHolder()
  const sheets = useSheets()
  const sentences = useSentences()

  watch(
    () => holder.game,
    (game, before) => {
      if (!game) return
      const moved =
        game.active !== before?.active ||
        game.public.round !== before.public.round ||
        lastSaid(game)?.player !== lastSaid(before)?.player
      if (game.phase === 'over' && before && before.phase !== 'over' && !game.points) {
        screenReader.say(sentences.result(game))
        if (!(game.winner && game.winner in game.private)) return
        sound.play('win')
        buzz('win')
      }
      if (game.phase !== 'play') return
      if (!before || before.phase === 'over') sheets.close()
      if (game.paused) return screenReader.say(t('play.paused'))
      if (!moved && !before?.paused) return
      // A reveal that was skipped never got to say who lost.
      const outcome = (before && sentences.verdict(before)?.outcome) ?? ''
      screenReader.say(outcome, sentences.standing(game), sentences.turn(game))
      if (holder.due) {
        sound.play('turn')
        buzz('turn')
      } else if ((lastSaid(game)?.player ?? '') in game.private) sound.play('bid')
    },
  )
}
