import { LIMITS } from '#shared/limits'
import { isRefusal, refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { sealHand } from '../table/moves'
import { holdPlayer, releasePlayer } from './devices'
import { namesake } from './joining'
import { readName } from './names'
import { isOnline, type Player } from './player'

export function askToReclaim(
  night: Night,
  device: string,
  typed: string,
): Outcome<{ player: string }> {
  const name = readName(typed)
  if (isRefusal(name)) return name
  const player = namesake(night.players.all(), name)
  if (!player) return refuse('no-such-player')
  if (isOnline(night, player)) return refuse('player-online')

  // The host must never approve one phone and seat another that slipped in behind it.
  const others = night.room.value.reclaims.filter((request) => request.device !== device)
  if (others.some((request) => request.player === player.id)) return refuse('name-taken')
  night.room.patch({ reclaims: [...others, { player: player.id, device }] })
  return { player: player.id }
}

export function answerReclaim(night: Night, player: Player, allow: boolean): Outcome {
  const { reclaims, hostDevice } = night.room.value
  const heir = night.devices.get(reclaims.find((each) => each.player === player.id)?.device ?? '')
  dropReclaims(night, [player.id])
  if (!allow) return undefined
  if (!heir || !player.device) return refuse('no-such-entry')
  if (heir.players.length >= LIMITS.device) return refuse('device-full')

  sealHand(night, player)
  releasePlayer(night, player.device, player.id)
  holdPlayer(night, heir.id, player.id)
  night.players.patch(player.id, { device: heir.id, standIn: false })
  return night.room.patch({
    reclaimed: { player: player.id, at: night.now() },
    // Host rights follow the last player off a phone.
    hostDevice: night.room.value.hostDevice ?? (hostDevice && heir.id),
  })
}

export function dropReclaims(night: Night, players: readonly string[]): void {
  const { reclaims } = night.room.value
  const kept = reclaims.filter((request) => !players.includes(request.player))
  if (kept.length < reclaims.length) night.room.patch({ reclaims: kept })
}

/** A phone that is back needs no stand-in, and nobody can take its seats. */
export function welcomeBack(night: Night, players: readonly string[]): void {
  for (const player of players) night.players.patch(player, { standIn: false })
  dropReclaims(night, players)
}
