import { isDeepStrictEqual } from 'node:util'
import type { JoinInfo } from '#shared/protocol/room'
import { preferencesOf, type ReadonlyNight } from '../../engine/index'
import { authority, rankAddresses, type Interfaces, type LanAddress } from './addresses'

export interface JoinLinksOptions {
  readonly night: ReadonlyNight
  readonly port: number
  /** The name from the command line, which stands in for the best address. */
  readonly advertise: string | undefined
  readonly ownCertificate: boolean
  readonly interfaces: () => Interfaces
  /** Told of the addresses at the start, when they change, and when a phone first reaches one. */
  readonly log: (line: string) => void
}

/** How guests get to the hub. */
export interface JoinLinks {
  join(): JoinInfo
  secureOrigin(): string
  has(address: string): boolean
  /** Both return whether the links have changed. */
  rescan(): boolean
  noteReached(address: string): boolean
}

export function createJoinLinks(options: JoinLinksOptions): JoinLinks {
  const { night, port, advertise } = options
  const reached = new Set<string>()
  let addresses: LanAddress[] = []

  function logAddresses(): void {
    const named = addresses.map(({ address, adapter }) => `${address} (${adapter})`)
    options.log(`Addresses: ${named.join(', ') || 'none'}. Guests are sent to ${where()}.`)
  }

  function rescan(): boolean {
    const before = addresses
    try {
      addresses = rankAddresses(options.interfaces(), reached)
    } catch {
      // Some sandboxes refuse to list adapters, and any system may while one is going down.
    }
    const changed = !isDeepStrictEqual(before, addresses)
    if (changed) logAddresses()
    return changed
  }

  const has = (address: string): boolean => addresses.some((each) => each.address === address)

  /** The host's pick holds for as long as the laptop has that address. */
  function where(): string {
    const picked = preferencesOf(night).address
    return authority(
      picked && has(picked) ? picked : (advertise ?? addresses[0]?.address ?? '127.0.0.1'),
      port,
    )
  }

  if (!rescan()) logAddresses()
  return {
    join() {
      const { secureJoin, wifi } = preferencesOf(night)
      const secure = secureJoin ?? options.ownCertificate
      const origin = `${secure ? 'https' : 'http'}://${where()}`
      return {
        url: `${origin}/?room=${night.settings.value.code}`,
        typed: secure ? origin : where(),
        secure,
        addresses,
        reached: reached.size > 0,
        wifi,
      }
    },
    secureOrigin: () => `https://${where()}`,
    has,
    rescan,
    noteReached(address) {
      if (reached.has(address)) return false
      reached.add(address)
      options.log(`A phone has reached ${address}.`)
      rescan()
      return true
    },
  }
}
