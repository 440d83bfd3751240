import { useMediaQuery } from '@vueuse/core'
import type { Ref } from 'vue'
import { lazyComponent } from '#ui/lazy-loading'

/** Only tablets download it. */
export const TabletTable = lazyComponent(() => import('./TabletTable.vue'))

/** phone.css asks the same. */
export function useTablet(): Readonly<Ref<boolean>> {
  return useMediaQuery('(min-width: 700px) and (min-height: 600px)')
}
