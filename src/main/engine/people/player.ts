import type { Level } from '#shared/levels'
import { LIMITS } from '#shared/limits'
import { RUDE_CALLS, type Call, type Look } from '#shared/looks'
import type { Night } from '../night'
import { preferencesOf } from '../settings'

export interface Player {
  readonly id: string
  readonly name: string
  /** How the name reads to a person. Two names that share a reading are the same name. */
  readonly readings: readonly string[]
  readonly look: Look
  /** Null for a guest. */
  readonly level: Level | null
  /** Null for a computer player. */
  readonly device: string | null
  /** Their position in the ring. */
  readonly seat: number
  /** The table that they sit at or watch. */
  readonly table: number | null
  readonly joinedAt: number
  /** A stand-in for a guest whose phone was there all along stays until they act. */
  readonly standIn: 'until-back' | 'until-move' | null
  /** Drawn at a tournament table, and not yet checked in. */
  readonly called: boolean
  /** Waiting for a friendly game. */
  readonly queued: boolean
}

export interface Departed extends Player {
  readonly why: 'left' | 'removed'
}

export function anyPlayer(night: Night, id: string): Player | undefined {
  return night.players.get(id) ?? night.departed.get(id)
}

export function inRingOrder(players: readonly Player[]): Player[] {
  return [...players].sort((a, b) => a.seat - b.seat)
}

export function inJoiningOrder(night: Night): Player[] {
  return night.players.all().sort((a, b) => a.joinedAt - b.joinedAt)
}

export function playersOf(night: Night, ids: readonly string[]): Player[] {
  return ids.flatMap((id) => night.players.get(id) ?? [])
}

export function idsOf(players: readonly Player[]): string[] {
  return players.map((player) => player.id)
}

export function isOnline(night: Night, player: Player): boolean {
  return player.device === null || night.online.has(player.device)
}

/** More players than one table seats. */
export function isCrowd(night: Night): boolean {
  return night.players.size > LIMITS.table
}

export function isVenue(night: Night): boolean {
  return preferencesOf(night).venue || night.tournament.value !== null || isCrowd(night)
}

export function isRudeCall(call: Call): boolean {
  return RUDE_CALLS.some((rude) => rude === call)
}

/** A rude call falls silent when the host forbids them again. */
export function lookOf(night: Night, { look }: Player): Look {
  return isRudeCall(look.call) && !preferencesOf(night).rude ? { ...look, call: 'liar' } : look
}
