import { useEventListener } from '@vueuse/core'

/**
 * Keeps the screen lit. A browser drops the lock when the page hides, and Safari grants one only to
 * a tap. VueUse's `useWakeLock` takes a dropped lock for a held one, so it would not ask again.
 */
export function useStayAwake(browser: Window): void {
  const hold = browser.navigator.wakeLock ? byLock(browser) : byVideo(browser.document)
  const holdIfShown = (): void => void (browser.document.hidden || hold())
  useEventListener(browser.document, ['visibilitychange', 'click', 'keydown'], holdIfShown, {
    capture: true,
  })
  holdIfShown()
}

function byLock({ navigator }: Window): () => Promise<void> {
  let lock: WakeLockSentinel | undefined
  let asking = false
  return async () => {
    if (asking || lock?.released === false) return
    asking = true
    lock = await navigator.wakeLock.request('screen').catch(() => undefined)
    asking = false
  }
}

/**
 * Plain HTTP has no wake lock, but a playing video can do as well. Chrome counts a muted one only if
 * it is large and on screen, and Firefox only if it is a stream or has a sound track. A canvas's
 * stream never ends and needs no download.
 */
function byVideo(document: Document): () => Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
  const brush = canvas.getContext('2d')
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true })
  video.setAttribute('aria-hidden', 'true')
  video.style.cssText = 'position:fixed;top:0;left:0;width:100%;height:100%;z-index:-1;opacity:0'
  document.body.append(video)
  return async () => {
    if (!video.paused || !canvas.captureStream) return
    video.srcObject ??= canvas.captureStream()
    // The stream has a frame only when something is drawn.
    brush?.fillRect(0, 0, canvas.width, canvas.height)
    await video.play().catch(() => undefined)
  }
}
