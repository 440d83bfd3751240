import type { X509Certificate } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import { hostname } from 'node:os'

export type OriginCheck = (request: IncomingMessage) => boolean

/**
 * Keeps other websites out. A page elsewhere has the wrong Origin, and one that rebinds its own
 * name to this laptop has the wrong Host. Programs send no Origin, and an address cannot be rebound.
 */
export function createOriginCheck(
  names: readonly string[],
  certificate: X509Certificate,
): OriginCheck {
  const machine = hostname().replace(/\.local$/, '')
  const own = ['localhost', machine, `${machine}.local`, ...names].map((name) => name.toLowerCase())

  return ({ headers: { host = '', origin } }) => {
    const name = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/i
      .exec(host)
      ?.slice(1)
      .join('')
      .toLowerCase()
    if (!name) return false
    const known =
      isIP(name) || own.includes(name) || certificate.checkHost(name, { subject: 'never' })
    const sameSite =
      origin === undefined || origin.replace(/^https?:\/\//, '') === host.toLowerCase()
    return Boolean(known) && sameSite
  }
}
