import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { randomId } from '../random'

/** A one-time code. Like every token here, it is held as a hash. */
export interface Ticket {
  readonly hash: string
  readonly expires: number
}

/** A phone. It outlasts the night, so that the league can know it again. */
export interface Device {
  readonly id: string
  readonly token: string
  /** Tokens given up by moving to HTTPS. */
  readonly retired: readonly string[]
  /** The unknown token that it arrived with, which the league may remember. */
  readonly former: string | null
  readonly ticket: Ticket | null
  /** Its token no longer lets it in without the room code. */
  readonly lapsed: boolean
  /** Where it last connected from. */
  readonly address: string
  readonly players: readonly string[]
}

const TICKET_LIFE = 10 * 60_000
const RETIRED_KEPT = 4
/** Beyond this many, the oldest phones that hold nobody are forgotten. */
const DEVICES_KEPT = 2500

export function newTicket(night: Night, hash: string): Ticket {
  return { hash, expires: night.now() + TICKET_LIFE }
}

export function isTicket(night: Night, ticket: Ticket | null, hash: string): boolean {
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
export function findDevice(night: Night, token: string): Outcome<Device | null> {
  const [device] = night.find.devicesByToken(token)
  if (device?.token === token) return device
  return device && !device.lapsed ? refuse('moved') : null
}

export function lapse(night: Night, device: string): void {
  if (night.devices.get(device)?.lapsed) return
  night.devices.patch(device, { lapsed: true, ticket: null, address: '', players: [] })
  night.reclaims.delete(device)
}

export function issueTicket(night: Night, device: string, hash: string): void {
  night.devices.patch(device, { ticket: newTicket(night, hash) })
}

/** Spends a ticket on a fresh token, since the old one crossed the Wi-Fi in the clear. */
export function redeemTicket(night: Night, ticket: string, token: string): Device | null {
  const device = night.devices.all().find((each) => isTicket(night, each.ticket, ticket))
  if (!device) return null
  const retired = [...device.retired, device.token].slice(-RETIRED_KEPT)
  const moved = { ...device, token, retired, ticket: null }
  night.devices.set(device.id, moved)
  return moved
}

export function holdsPlayers(night: Night, device: string): boolean {
  return Boolean(night.devices.get(device)?.players.length)
}

export function holdPlayer(night: Night, device: string, player: string): void {
  const held = night.devices.get(device)?.players ?? []
  night.devices.patch(device, { players: [...held, player], lapsed: false })
}

/** A phone that holds nobody gives up its host rights. */
export function releasePlayer(night: Night, device: string, player: string): void {
  const players = night.devices.get(device)?.players.filter((id) => id !== player) ?? []
  night.devices.patch(device, { players })
  if (!players.length && night.rights.value.device === device)
    night.rights.patch({ device: null, away: false })
}
