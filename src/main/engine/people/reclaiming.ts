import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import type { Answer } from '#shared/protocol/messages'
import { isRefusal, refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { sealHand } from '../table/moves'
import { holdPlayer, releasePlayer, type Device } from './devices'
import { namesake, readName } from './names'
import { isOnline, playersOf, type Player } from './player'

/** A phone's request for the seat of a player who is offline. A phone makes one at a time. */
export interface Reclaim {
  readonly device: string
  readonly player: string
  /** Shown on that phone and to the host, so that the right phone is approved. */
  readonly request: number
}

function requestsFor(night: Night, player: string): Reclaim[] {
  return night.reclaims.all().filter((each) => each.player === player)
}

export function askToReclaim(
  night: Night,
  device: string,
  typed: string,
): Outcome<Answer<'reclaim'>> {
  const name = readName(typed)
  if (isRefusal(name)) return name
  const player = namesake(night.players.all(), name)
  if (!player) return refuse('no-such-player')
  if (isOnline(night, player)) return refuse('player-online')

  const others = requestsFor(night, player.id)
  const repeated = others.find((each) => each.device === device)
  if (repeated) return { player: player.id, request: repeated.request }
  if (others.length >= LIMITS.requestsForSeat) return refuse('requests-full')

  let request: number
  do request = 100 + night.random(900)
  while (others.some((each) => each.request === request))
  // Deleted first, so that it goes to the back of the queue.
  night.reclaims.delete(device)
  night.reclaims.set(device, { device, player: player.id, request })
  return { player: player.id, request }
}

/** `sender` is the phone that answers, or null for the laptop or a console. */
export function answerReclaim(
  night: Night,
  player: Player,
  { allow, request }: Fields<'approve'>,
  sender: string | null,
): Outcome {
  const asked = requestsFor(night, player.id).find(
    (each) => request === undefined || each.request === request,
  )
  if (!allow) return asked && night.reclaims.delete(asked.device)
  const heir = asked && night.devices.get(asked.device)
  if (!heir || !player.device) return refuse('no-such-entry')
  if (heir.id === sender) return refuse('own-request')
  if (heir.players.length >= LIMITS.device) return refuse('device-full')

  const hosted = night.rights.value.device === player.device
  dropReclaims(night, [player.id])
  sealHand(night, player)
  releasePlayer(night, player.device, player.id)
  holdPlayer(night, heir.id, player.id)
  night.players.patch(player.id, { device: heir.id, standIn: null })
  // Host rights follow the last player off a phone.
  if (hosted) night.rights.patch({ device: night.rights.value.device ?? heir.id })
  return night.room.patch({ reclaimed: { player: player.id, at: night.now() } })
}

export function dropReclaims(night: Night, players: readonly string[]): void {
  for (const { device, player } of night.reclaims.all())
    if (players.includes(player)) night.reclaims.delete(device)
}

/** A phone that is back needs no stand-in for its absence, and nobody can take its seats. */
export function welcomeBack(night: Night, device: Device, address: string): void {
  night.devices.patch(device.id, { lapsed: false, address })
  for (const { id, standIn } of playersOf(night, device.players))
    if (standIn === 'until-back') night.players.patch(id, { standIn: null })
  dropReclaims(night, device.players)
}
