import type { Socket } from 'node:net'
import type { NetworkInterfaceInfo } from 'node:os'
import type { JoinInfo } from '#shared/protocol/room'

export type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
>
export type LanAddress = JoinInfo['addresses'][number]

const VIRTUAL =
  /vpn|^u?tun|^tap|^wg|wireguard|tailscale|zerotier|^zt|nordlynx|hamachi|^ppp|ipsec|docker|^br-|veth|virbr|vbox|virtualbox|vmnet|vmware|hyper-v|wsl|podman|^cni|^lx[cd]|parallels|^vnic/i
const WIRELESS = /wi-?fi|wlan|wireless|^wl|^en0$|^ap\d/i
const WIRED = /^e(n|th)/i

function merit({ address, adapter }: LanAddress): number {
  const [a, b = 0, c] = address.split('.').map(Number)
  const home = (a === 192 && b === 168) || a === 10 || (a === 172 && b >= 16 && b < 32)
  // Carrier NAT is what mesh VPNs hand out, and 192.168.56 is VirtualBox's own network.
  const suspect = (a === 100 && b >= 64 && b < 128) || (a === 192 && b === 168 && c === 56)
  if (VIRTUAL.test(adapter) || suspect) return -1
  return Number(home) * 4 + (WIRELESS.test(adapter) ? 2 : Number(WIRED.test(adapter)))
}

/** The laptop's IPv4 addresses, likeliest first. One that a phone has reached beats any guess. */
export function rankAddresses(interfaces: Interfaces, reached: ReadonlySet<string>): LanAddress[] {
  const score = (each: LanAddress): number => merit(each) + (reached.has(each.address) ? 100 : 0)
  return Object.entries(interfaces)
    .flatMap(([adapter, infos = []]) =>
      infos
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({ address, adapter })),
    )
    .sort((a, b) => score(b) - score(a))
}

/** A socket that listens on both families reports IPv4 addresses in IPv6 form. */
export function plainAddress(address = ''): string {
  return address.replace(/^::ffff:/, '')
}

/** The same for a TLS socket and the plain one under it. */
export function socketName({ remoteAddress, remotePort, localAddress }: Socket): string {
  return `${remoteAddress} ${remotePort} ${localAddress}`
}

export function isLoopback(address: string): boolean {
  return address === '::1' || address === 'localhost' || /^127(\.\d+){3}$/.test(address)
}

export function isWildcard(address: string): boolean {
  return address === '0.0.0.0' || address === '::'
}

export function authority(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`
}
