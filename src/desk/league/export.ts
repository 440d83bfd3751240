import type { Fields } from '#shared/protocol/commands'
import { useHost } from '#ui/host/host'

/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000

/** Asks the hub for a sheet that suits this device's Excel, and hands it to the browser as a download. */
export function useExport(): (fields: Fields<'export'>) => Promise<void> {
  const { request } = useHost()
  return async (fields) => {
    const sheet = await request({ type: 'export', locale: navigator.language, ...fields })
    if (!sheet) return
    const link = document.createElement('a')
    link.href = URL.createObjectURL(new Blob([sheet.csv], { type: 'text/csv;charset=utf-8' }))
    link.download = sheet.filename
    link.click()
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
  }
}
