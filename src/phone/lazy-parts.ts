import { whenever } from '@vueuse/core'
import { lazyComponent, retry } from '#ui/lazy-loading'

type Sheets = typeof import('./sheets/GuestSheet.vue')
const downloadSheets = (): Promise<Sheets> => import('./sheets/GuestSheet.vue')

/** Few phones ever host, so the rest never download this. */
export const HostControls = lazyComponent(() => import('#ui/host/HostControls.vue'))

export const GuestSheet = lazyComponent(downloadSheets)

/** So that the menu opens in a game even while the Wi-Fi is down. */
export function downloadSheetsWhen(playing: () => unknown): void {
  whenever(playing, () => retry(downloadSheets), { once: true })
}
