import { readFileSync } from 'node:fs'
import { parseJson } from '../documents'
import { formatOf, type Folder } from '../folder'

/** The journal is not among them, since it holds hidden dice. */
const COPIES = {
  'league.json': 'league.format-1.json',
  'settings.json': 'settings.format-1.json',
}

/** The bytes of a file that is still in format 1. */
function oldBytes(path: string): Buffer | null {
  try {
    const bytes = readFileSync(path)
    return formatOf(path, parseJson(bytes)) === 1 ? bytes : null
  } catch {
    return null
  }
}

/** Call it before either file is rewritten. */
export function keepOldCopies(folder: Folder): void {
  for (const [name, copy] of Object.entries(COPIES)) {
    const bytes = oldBytes(folder.pathOf(name))
    if (bytes) folder.replace(copy, bytes)
  }
}

export function dropOldCopies(folder: Folder): void {
  for (const copy of Object.values(COPIES)) folder.remove(copy)
}
