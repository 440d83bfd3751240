import { LIMITS } from '#shared/limits'
import {
  BACKUP_PATH,
  type BackupCheck,
  type BackupReason,
  type BackupRefusal,
  type Restored,
} from '#shared/protocol/backup'
import { saveFile } from '#ui/save-file'

export type BackupFault = BackupReason | 'failed'

async function send<T>(
  secret: string,
  request: RequestInit,
  read: (response: Response) => Promise<T>,
): Promise<T | BackupFault> {
  try {
    const headers = { authorization: `Bearer ${secret}` }
    const response = await fetch(BACKUP_PATH, { ...request, headers })
    return response.ok ? await read(response) : ((await response.json()) as BackupRefusal).reason
  } catch {
    return 'failed'
  }
}

/** Resolves to the name that the browser was given for it. */
export function saveBackup(secret: string): Promise<{ name: string } | BackupFault> {
  return send(secret, {}, async (response) => {
    // Swedish writes the local date so that it sorts.
    const name = `rattlecup-backup-${new Date().toLocaleDateString('sv')}.json`
    saveFile(new File([await response.blob()], name, { type: 'application/json' }))
    return { name }
  })
}

export async function checkBackup(secret: string, body: Blob): Promise<BackupCheck | BackupFault> {
  if (body.size > LIMITS.backupBytes) return 'large'
  return send(secret, { method: 'POST', body }, (response) => response.json())
}

export function restoreBackup(secret: string, body: Blob): Promise<Restored | BackupFault> {
  return send(secret, { method: 'PUT', body }, (response) => response.json())
}
