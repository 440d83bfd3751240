import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, realpathSync, rmSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { isListening } from '../is-listening'
import { errorCode, StartError } from '../start-error'

/** Node 20 pads a shorter abstract name with zeros and Node 22 does not, which makes two names. */
const ADDRESS_BYTES = 108

/** The lock is a listening local socket. It dies with its process, so it is never stale. */
export async function lockFolder(folder: string): Promise<() => void> {
  const path = lockPath(existsSync(folder) ? realpathSync(folder) : resolve(folder))
  let server = await listen(path)
  if (!server && path.endsWith('.sock') && !(await isListening({ path }))) {
    rmSync(path, { force: true })
    server = await listen(path)
  }
  if (server) return () => void server.close()
  throw new StartError(`Rattlecup is already running on ${folder}. Close it, or use --data-dir.`)
}

function lockPath(folder: string): string {
  const name = `rattlecup-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  // Only Linux has sockets without a file. Elsewhere a crash leaves the file, with nobody behind it.
  return process.platform === 'linux'
    ? `\0${name}`.padEnd(ADDRESS_BYTES, '-')
    : join(tmpdir(), `${name}.sock`)
}

async function listen(path: string): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy())
  try {
    await once(server.listen(path), 'listening')
    return server.unref()
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return null
    throw error
  }
}
