import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'

/**
 * Whether the browser is turning dark text light, whatever it lies on. Chromium does so to a page
 * that has opted out too, if its dark mode is forced while the phone prefers light.
 */
export function useForcedDark(): Readonly<Ref<boolean>> {
  function probe(): boolean {
    const sample = document.body.appendChild(document.createElement('i'))
    sample.style.cssText = 'color-scheme:only light;background:canvas'
    const forced = getComputedStyle(sample).backgroundColor !== 'rgb(255, 255, 255)'
    sample.remove()
    return forced
  }

  const forced = ref(probe())
  useEventListener(document, 'visibilitychange', () => (forced.value = probe()))
  return forced
}
