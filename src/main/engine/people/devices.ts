import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { randomId } from '../random'
import { isVenue } from './player'

/** A one-time code. Like every token here, it is held as a hash. */
export interface Ticket {
  readonly hash: string
  readonly expires: number
}

export interface Device {
  readonly id: string
  readonly token: string
  /** Tokens given up by moving to HTTPS. */
  readonly retired: readonly string[]
  /** The unknown token that it arrived with, which the league may remember. */
  readonly former: string | null
  readonly ticket: Ticket | null
  readonly players: readonly string[]
}

const TICKET_LIFE = 10 * 60_000
const RETIRED_KEPT = 4
/** Phones that only ever said hello are forgotten beyond this many. */
const DEVICES_KEPT = 2500

export function newTicket(night: Night, hash: string): Ticket {
  return { hash, expires: night.now() + TICKET_LIFE }
}

export function isTicket(night: Night, ticket: Ticket | null, hash: string): boolean {
  return ticket?.hash === hash && ticket.expires > night.now()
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
    players: [],
  }
  night.devices.set(device.id, device)
  return device
}

/** Null for a token that nobody has held. */
export function findDevice(night: Night, token: string): Outcome<Device | null> {
  const devices = night.devices.all()
  const device = devices.find((each) => each.token === token)
  if (device) return device
  return devices.some((each) => each.retired.includes(token)) ? refuse('moved') : null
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

export function holdPlayer(night: Night, device: string, player: string): void {
  const held = night.devices.get(device)?.players ?? []
  night.devices.patch(device, { players: [...held, player] })
}

/** A phone that holds nobody holds no host rights either. */
export function releasePlayer(night: Night, device: string, player: string): void {
  const players = night.devices.get(device)?.players.filter((id) => id !== player) ?? []
  night.devices.patch(device, { players })
  if (!players.length && night.room.value.hostDevice === device)
    night.room.patch({ hostDevice: null })
}

export function hasHostRights(night: Night, device: string | null): boolean {
  return device !== null && night.room.value.hostDevice === device && !isVenue(night)
}

export function passHostRights(night: Night, player: string | null): Outcome {
  if (player === null) return night.room.patch({ hostDevice: null })
  const heir = night.players.get(player)
  if (!heir) return refuse('no-such-player')
  if (!heir.device) return refuse('not-a-guest')
  if (isVenue(night)) return refuse('no-guest-hosts')
  return night.room.patch({ hostDevice: heir.device })
}
