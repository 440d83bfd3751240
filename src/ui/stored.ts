import { ref, watch, type Ref } from 'vue'

/** Reaching for `localStorage` can itself throw, so it is asked for at each use. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem'>

/**
 * A value that this device remembers. Where storage is blocked or holds something that `accepts`
 * turns down, it starts from `fallback` and lasts as long as the page.
 */
export function stored<T>(
  storage: GetStorage,
  key: string,
  fallback: T,
  accepts: (value: unknown) => boolean = (value) => typeof value === typeof fallback,
): Ref<T> {
  const name = `rattlecup.${key}`
  const value = ref(fallback) as Ref<T>
  try {
    const saved: unknown = JSON.parse(storage().getItem(name) ?? '')
    if (accepts(saved)) value.value = saved as T
  } catch {
    // Nothing usable was saved.
  }
  watch(
    value,
    (next) => {
      try {
        storage().setItem(name, JSON.stringify(next))
      } catch {
        // Private browsing, or a full quota.
      }
    },
    { flush: 'sync' },
  )
  return value
}
