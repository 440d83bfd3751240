import { watchEffect } from 'vue'
import { useSession } from '../stores/session'
import { useSensor } from './sensor'

/**
 * Listens for shakes once the guest is `settled`: seated, with no form open. If this document has
 * been typed in, it is loaded afresh first.
 */
export function useFreshDocument(settled: () => boolean): void {
  const sensor = useSensor()
  const session = useSession()
  const stop = watchEffect(() => {
    if (!settled() || sensor.state === 'insecure') return
    if (!sensor.typedIn) return sensor.listen()
    void session.reload().then((leaving) => leaving && stop())
  })
}
