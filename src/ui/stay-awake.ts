import { useEventListener } from '@vueuse/core'

/**
 * Keeps the screen lit. A browser drops the lock when the page hides, and Safari grants one only to
 * a tap. VueUse's `useWakeLock` takes a dropped lock for a held one, so it would not ask again.
 */
export function useStayAwake(browser: Window): void {
  let lock: WakeLockSentinel | undefined
  let asking = false

  async function hold(): Promise<void> {
    if (asking || lock?.released === false || browser.document.hidden) return
    asking = true
    // Plain HTTP has no wake lock.
    lock = await browser.navigator.wakeLock?.request('screen').catch(() => undefined)
    asking = false
  }

  useEventListener(browser.document, ['visibilitychange', 'click', 'keydown'], hold, {
    capture: true,
  })
  void hold()
}
