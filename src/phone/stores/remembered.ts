import type { Ref } from 'vue'
import { stored } from '#ui/stored'
import { useHistory } from './history'

/** A value that this phone keeps: for good, or through a reload where storage is blocked. */
export function remembered<T>(
  key: string,
  fallback: T,
  accepts?: (value: unknown) => boolean,
): Ref<T> {
  const { storage } = useHistory()
  return stored(() => storage, key, fallback, accepts)
}
