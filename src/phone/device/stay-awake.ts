import { useEventListener, useWakeLock } from '@vueuse/core'

/** Safari grants a wake lock only to a tap, so every tap asks until one is held. */
export function useStayAwake(): void {
  const lock = useWakeLock()
  function ask(): void {
    if (lock.isSupported.value && !lock.isActive.value)
      lock.request('screen').catch(() => undefined)
  }
  useEventListener('click', ask, { capture: true })
  ask()
}
