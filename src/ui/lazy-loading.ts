import { defineAsyncComponent, type Component } from 'vue'

const RETRY_MS = 1000

/** Tries until it works, since the Wi-Fi may be down at the moment that a part is first needed. */
export async function retry<T>(download: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await download()
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
  }
}

/** A component that is downloaded when it is first shown. A page that never names it leaves it out. */
/* @__NO_SIDE_EFFECTS__ */
export function lazyComponent<T extends Component>(download: () => Promise<{ default: T }>): T {
  return defineAsyncComponent(() => retry(download))
}
