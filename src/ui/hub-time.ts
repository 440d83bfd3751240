import { useIntervalFn } from '@vueuse/core'
import { ref, type Ref } from 'vue'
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
