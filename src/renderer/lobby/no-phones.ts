import { useTimeout } from '@vueuse/core'
import { computed, ref, type ComputedRef } from 'vue'

const PATIENCE_MS = 45_000

/** Whether the lobby has waited so long for its first phone that something must be in the way. */
export function useNoPhonesYet(reached: () => boolean): {
  stuck: ComputedRef<boolean>
  dismiss(): void
} {
  const overdue = useTimeout(PATIENCE_MS)
  const dismissed = ref(false)
  return {
    stuck: computed(() => overdue.value && !reached() && !dismissed.value),
    dismiss: () => void (dismissed.value = true),
  }
}
