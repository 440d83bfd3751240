import { refuse, type Outcome } from '#shared/refusals'
import type { Night, ReadonlyNight } from '../night'
import { randomId } from '../random'
import type { Device, Ticket } from '../records/people'

const TICKET_LIFE = 10 * 60_000
const RETIRED_KEPT = 4
/** Beyond this many, the oldest phones that hold nobody are forgotten. */
const DEVICES_KEPT = 2500

export function newTicket(night: Night, secret: string): Ticket {
  return { hash: night.secrets.hash(secret), expires: night.now() + TICKET_LIFE }
}

export function isTicket(night: ReadonlyNight, ticket: Ticket | null, hash: string): boolean {
  return ticket?.hash === hash && ticket.expires > night.now()
}

export function tokensOf({ former, retired, token }: Device): string[] {
  return [former ?? [], retired, token].flat()
}

export function addDevice(night: Night, token: string, former: string | null): Device {
  if (night.devices.size >= DEVICES_KEPT) {
    const idle = night.devices
      .all()
      .find((each) => !each.players.length && !night.online.has(each.id))
    if (idle) night.devices.delete(idle.id)
  }
  const device = {
    id: randomId(night.random),
    token,
    retired: [],
    former,
    ticket: null,
    lapsed: false,
    address: '',
    players: [],
  }
  night.devices.set(device.id, device)
  return device
}

/** Null for a token that no phone holds. One that a lapsed phone gave up counts as none. */
export function findDevice(night: ReadonlyNight, token: string): Outcome<Device | null> {
  const [device] = night.find.devicesByToken(token)
  if (device?.token === token) return device
  return device && !device.lapsed ? refuse('moved') : null
}

/** The phone holds nobody now, and needs the room code to get back in. */
export function expireToken(night: Night, device: string): void {
  if (night.devices.get(device)?.lapsed) return
  night.devices.patch(device, { lapsed: true, ticket: null, address: '', players: [] })
  night.reclaims.delete(device)
}

export function issueTicket(night: Night, device: string): { ticket: string } {
  const ticket = night.secrets.create()
  night.devices.patch(device, { ticket: newTicket(night, ticket) })
  return { ticket }
}

/** Spends a ticket on a fresh token, since the old one crossed the Wi-Fi in the clear. */
export function redeemTicket(night: Night, ticket: string, token: string): Device | null {
  const hash = night.secrets.hash(ticket)
  const device = night.devices.all().find((each) => isTicket(night, each.ticket, hash))
  if (!device) return null
  const retired = [...device.retired, device.token].slice(-RETIRED_KEPT)
  const moved = { ...device, token, retired, ticket: null }
  night.devices.set(device.id, moved)
  return moved
}

/** The players on this phone, in the order in which they joined it. */
export function heldBy(night: ReadonlyNight, device: string | null | undefined): readonly string[] {
  return night.devices.get(device)?.players ?? []
}

export function holdsPlayers(night: ReadonlyNight, device: string): boolean {
  return heldBy(night, device).length > 0
}

export function holdPlayer(night: Night, device: string, player: string): void {
  night.devices.patch(device, { players: [...heldBy(night, device), player], lapsed: false })
}

/** A phone that holds nobody gives up its host rights. */
export function releasePlayer(night: Night, device: string, player: string): void {
  const players = heldBy(night, device).filter((id) => id !== player)
  night.devices.patch(device, { players })
  if (!players.length && night.rights.value.device === device)
    night.rights.patch({ device: null, away: false })
}
