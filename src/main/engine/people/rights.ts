import { refuse, type Outcome } from '#shared/refusals'
import type { Night, ReadonlyNight } from '../night'
import type { HostRights } from '../records/people'
import { holdsPlayers } from './devices'
import { inJoiningOrder, isVenue } from './player'

export const UNCLAIMED: HostRights = { device: null, away: false, withheld: false }

export function isHostMissing(night: ReadonlyNight): boolean {
  const { device } = night.rights.value
  return device !== null && !(night.online.has(device) && holdsPlayers(night, device))
}

/** Longest-seated first. */
function phones(night: ReadonlyNight): string[] {
  return inJoiningOrder(night).flatMap((player) => player.device ?? [])
}

export function hasHostRights(night: ReadonlyNight, device: string | null): boolean {
  if (device === null || isVenue(night)) return false
  if (night.rights.value.away && isHostMissing(night))
    return phones(night).find((phone) => night.online.has(phone)) === device
  return night.rights.value.device === device && holdsPlayers(night, device)
}

/** Runs after every step: finds an heir for rights that nobody has, and ends a loan. */
export function settleRights(night: Night): void {
  const { device, away, withheld } = night.rights.value
  if (away && !isHostMissing(night)) night.rights.patch({ away: false })
  if (device !== null || withheld) return
  const seated = phones(night)
  const heir = seated.find((phone) => night.online.has(phone)) ?? seated[0]
  if (heir) night.rights.patch({ device: heir })
}

export function passHostRights(night: Night, player: string | null): Outcome {
  if (player === null) return night.rights.set({ ...UNCLAIMED, withheld: true })
  const heir = night.players.get(player)
  if (!heir) return refuse('no-such-player')
  if (!heir.device) return refuse('not-a-guest')
  if (isVenue(night)) return refuse('no-guest-hosts')
  return night.rights.set({ ...UNCLAIMED, device: heir.device })
}
