import { useIntervalFn } from '@vueuse/core'
import { computed, ref, type ComputedRef, type Ref } from 'vue'
import { useHub } from './connection/hub'

/** The time on the hub's clock, read every so many milliseconds. */
export function useHubTime(every = 1000): Readonly<Ref<number>> {
  const hub = useHub()
  const now = ref(hub.now())
  useIntervalFn(() => (now.value = hub.now()), every)
  return now
}

/** "2:05". It stops at "0:00". */
export function minutesAndSeconds(seconds: number): string {
  const left = Math.max(0, seconds)
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`
}

/** Whole seconds until a time on the hub's clock, down to 0. Null while there is no such time. */
export function useSecondsUntil(time: () => number | null): ComputedRef<number | null> {
  const now = useHubTime(250)
  return computed(() => {
    const due = time()
    return due === null ? null : Math.max(0, Math.ceil((due - now.value) / 1000))
  })
}
