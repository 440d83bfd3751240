import type { Fields } from '#shared/protocol/commands'
import { useHost } from '#ui/host/host'
import { saveFile } from '#ui/save-file'

/** Asks the hub for a sheet that suits this device's Excel, and hands it to the browser as a download. */
export function useExport(): (fields: Fields<'export'>) => Promise<void> {
  const { request } = useHost()
  return async (fields) => {
    const sheet = await request({ type: 'export', locale: navigator.language, ...fields })
    if (sheet) saveFile(new File([sheet.csv], sheet.filename, { type: 'text/csv;charset=utf-8' }))
  }
}
