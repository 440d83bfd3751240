import { once } from 'node:events'
import { connect, type NetConnectOpts } from 'node:net'

/** A firewall may drop the attempt in silence, even on this machine. */
const PATIENCE_MS = 1000

/** Whether some program on this machine takes a connection at that port or socket file. */
export async function isListening(where: NetConnectOpts): Promise<boolean> {
  const socket = connect(where)
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(PATIENCE_MS) })
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}
