import type { Ref } from 'vue'
import { stored } from '#ui/stored'
import { useTabHistory } from './tab-history'

/** A value that this phone keeps: for good, or through a reload where storage is blocked. */
export function storedOnPhone<T>(
  key: string,
  fallback: T,
  accepts?: (value: unknown) => boolean,
): Ref<T> {
  const { storage } = useTabHistory()
  return stored(() => storage, key, fallback, accepts)
}
