import { watch, type Ref } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useSound } from '#ui/sound/sound'

/** The hub takes three a second. */
const REPORT_MS = 350

/** While `on`, the cup is heard here, and seen on the TV if it has an owner. */
export function useRattle(on: Readonly<Ref<boolean>>, owner?: () => string | undefined): void {
  const hub = useHub()
  const sound = useSound()
  watch(on, (rattling, _, onCleanup) => {
    const player = owner?.()
    if (!rattling) return
    const report = (): void => void (player && hub.send({ type: 'rattle', player }))
    const timer = setInterval(report, REPORT_MS)
    report()
    sound.rattle(true)
    onCleanup(() => {
      clearInterval(timer)
      sound.rattle(false)
    })
  })
}
