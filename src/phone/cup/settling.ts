import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useSound } from '#ui/sound/sound'
import { buzz } from '../device/buzz'
import { useScreenReader } from '../stores/screen-reader'

/** The cup is heard and felt to come down, in the same way whatever lies under it. */
export function useSettling(rolled: () => boolean): void {
  const { t } = useI18n()
  const sound = useSound()
  const screenReader = useScreenReader()
  watch(rolled, (settled) => {
    if (!settled) return
    sound.play('slam')
    buzz('slam')
    screenReader.say(t('tray.settled'))
  })
}
