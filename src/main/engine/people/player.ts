import { LIMITS } from '#shared/limits'
import { RUDE_CALLS, type Call, type Look } from '#shared/looks'
import { groupBy } from '../grouping'
import type { ReadonlyNight } from '../night'
import type { Player } from '../records/people'
import { preferencesOf } from '../settings'

export function anyPlayer(night: ReadonlyNight, id: string): Player | undefined {
  return night.players.get(id) ?? night.departed.get(id)
}

export function inRingOrder(players: readonly Player[]): Player[] {
  return [...players].sort((a, b) => a.seat - b.seat)
}

export function inJoiningOrder(night: ReadonlyNight): Player[] {
  return night.players.all().sort((a, b) => a.joinedAt - b.joinedAt)
}

export function playersOf(night: ReadonlyNight, ids: readonly string[]): Player[] {
  return ids.flatMap((id) => night.players.get(id) ?? [])
}

export function idsOf(players: readonly Pick<Player, 'id'>[]): string[] {
  return players.map((player) => player.id)
}

/** Those who share a phone together, and everyone else alone. */
export function phoneGroups<T extends Pick<Player, 'id' | 'device'>>(players: readonly T[]): T[][] {
  return [...groupBy(players, ({ id, device }) => device ?? id).values()]
}

/** This player, and everyone who shares their phone. */
export function withPhoneMates(night: ReadonlyNight, player: Player): Player[] {
  return playersOf(night, night.devices.get(player.device)?.players ?? [player.id])
}

export function isOnline(night: ReadonlyNight, player: Player): boolean {
  return player.device === null || night.online.has(player.device)
}

/** Their seat is a stand-in's until they check in or move. */
export function isAway({ standIn, called }: Player): boolean {
  return standIn !== null || called
}

/** More players than one table seats. */
export function isCrowd(night: ReadonlyNight): boolean {
  return night.players.size > LIMITS.table
}

export function isVenue(night: ReadonlyNight): boolean {
  const { setting } = night.format()
  return setting ? setting === 'venue' : preferencesOf(night).venue || isCrowd(night)
}

export function isRudeCall(call: Call): boolean {
  return RUDE_CALLS.some((rude) => rude === call)
}

/** A rude call falls silent when the host forbids them again. */
export function lookOf(night: ReadonlyNight, { look }: Player): Look {
  return isRudeCall(look.call) && !preferencesOf(night).rude ? { ...look, call: 'liar' } : look
}
