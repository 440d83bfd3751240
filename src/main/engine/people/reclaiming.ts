import { LIMITS } from '#shared/limits'
import type { Answer, Fields } from '#shared/protocol/commands'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { Night, ReadonlyNight } from '../night'
import type { Device, Player, Reclaim } from '../records/people'
import { sealHand } from '../table/moves'
import { deviceOf, type Client } from './clients'
import { holdPlayer, releasePlayer } from './devices'
import { namesake, readName } from './names'
import { isOnline, playersOf } from './player'

function requestsFor(night: ReadonlyNight, player: string): Reclaim[] {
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

export function answerReclaim(
  night: Night,
  player: Player,
  { allow, request }: Fields<'approve'>,
  sender: Client,
): Outcome {
  const asked = requestsFor(night, player.id).find(
    (each) => request === undefined || each.request === request,
  )
  if (!allow) return asked && night.reclaims.delete(asked.device)
  const heir = asked && night.devices.get(asked.device)
  if (!heir || !player.device) return refuse('no-such-entry')
  if (heir.id === deviceOf(sender)) return refuse('own-request')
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
