import { watchEffect } from 'vue'
import { useBrowser } from '../device/browser'
import { useSensor } from './sensor'

/**
 * Listens for shakes once the guest is `settled`: seated, with no form open. If this document has
 * been typed in, it is loaded afresh first.
 */
export function useFreshDocument(settled: () => boolean): void {
  const sensor = useSensor()
  const { location } = useBrowser()
  let leaving = false
  watchEffect(() => {
    if (leaving || !settled() || sensor.state === 'insecure') return
    if (!sensor.typedIn) return sensor.listen()
    leaving = true
    location.reload()
  })
}
