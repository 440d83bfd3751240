import { watch } from 'vue'
import { useSound } from '#ui/sound/sound'
import { buzz } from '../device/buzz'
import { useSheets } from '../stores/sheets'

/** Gets the guest's attention whenever they are called to a table. */
export function useCallToTable(table: () => number | null): void {
  const sound = useSound()
  const sheets = useSheets()
  watch(
    table,
    (number) => {
      if (!number) return
      // A guest who is busy with the coach must not miss their table.
      if (sheets.current?.name === 'practice' || sheets.current?.name === 'review') sheets.close()
      sound.play('turn')
      buzz('turn')
    },
    { immediate: true },
  )
}
