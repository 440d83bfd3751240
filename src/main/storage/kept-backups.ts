// What each restore replaced, kept in the data folder as a backup.

import { readFile } from 'node:fs/promises'
import { withoutPerson } from '../engine/index'
import { backupPieces, readBackup, type Backup } from './backup-file'
import { timeInName, type Folder } from './folder'

const STEM = 'before-restore-'

/** Resolves to the file's name, which is never an earlier one's. */
export async function keepBackup(folder: Folder, backup: Backup): Promise<string> {
  const stem = STEM + timeInName(backup.savedAt)
  const taken = folder.names()
  let name = `${stem}.json`
  for (let copy = 2; taken.includes(name); copy++) name = `${stem}-${copy}.json`
  await folder.replaceInPieces(name, backupPieces(backup))
  return name
}

/** A person who is deleted goes from these as well, and the rest of each is left. */
export async function deleteFromKeptBackups(folder: Folder, person: string): Promise<void> {
  for (const name of folder.names().filter((it) => it.startsWith(STEM) && it.endsWith('.json'))) {
    const bytes = await readFile(folder.pathOf(name))
    const backup = bytes.includes(person) && readBackup(bytes)
    if (typeof backup !== 'object') continue
    await folder.replaceInPieces(
      name,
      backupPieces({ ...backup, ...withoutPerson(backup, person) }),
    )
  }
}
