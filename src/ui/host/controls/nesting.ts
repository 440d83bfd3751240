import { inject, onUnmounted, provide, ref, watchEffect, type InjectionKey, type Ref } from 'vue'

const DEEPER: InjectionKey<Ref<boolean>> = Symbol('deeper')

/** Whether a detour inside this one is open, so that only the deepest shows its way back. */
export function useDeeperDetour(open: () => boolean): Readonly<Ref<boolean>> {
  const outer = inject(DEEPER, ref(false))
  const deeper = ref(false)
  provide(DEEPER, deeper)
  watchEffect(() => (outer.value = open() || deeper.value))
  onUnmounted(() => (outer.value = false))
  return deeper
}
