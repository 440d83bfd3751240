import { constants, createWriteStream } from 'node:fs'
import { mkdir, symlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import yauzl from 'yauzl'

/** For a trusted archive. It keeps modes and symbolic links, without which a macOS app is broken. */
export async function unzip(archive: string, folder: string): Promise<void> {
  const zip = await yauzl.openPromise(archive)
  for await (const entry of zip.eachEntry()) {
    const path = join(folder, entry.fileName)
    const isFolder = entry.fileName.endsWith('/')
    await mkdir(isFolder ? path : dirname(path), { recursive: true })
    if (isFolder) continue

    const mode = entry.externalFileAttributes >>> 16
    const contents = await zip.openReadStreamPromise(entry)
    if ((mode & constants.S_IFMT) === constants.S_IFLNK) await symlink(await text(contents), path)
    else await pipeline(contents, createWriteStream(path, { mode: mode & 0o777 || 0o644 }))
  }
}
