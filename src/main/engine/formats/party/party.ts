import * as v from 'valibot'
import { LIMITS } from '#shared/limits'
import { DELAYS } from '#shared/pace'
import { flag, id, whole, type Parsed } from '#shared/schema'
import type { Cell } from '../../ledger'
import type { Night } from '../../night'
import { inJoiningOrder, isAway } from '../../people/player'
import type { Player } from '../../records/people'
import { preferencesOf } from '../../settings'

/** Times are by the night's stopwatch. */
export const Party = v.object({
  event: id,
  minutes: v.number(),
  endsAt: v.number(),
  stage: v.picklist(['between', 'play', 'over']),
  /** The game in play or about to start, from 1. */
  game: whole,
  /** How many are expected, the final included. */
  games: whole,
  /** When that game's slot opened. */
  openedAt: v.number(),
  bell: v.number(),
  rung: flag,
  /** What the host has asked to follow the hand in play. */
  ending: v.nullable(v.picklist(['final', 'crown'])),
})
export type Party = Parsed<typeof Party>

export type PartyNight = Night & { readonly party: Cell<Party | null> }

export function runningParty(night: PartyNight): Party | null {
  return night.party.value?.stage === 'over' ? null : night.party.value
}

export function isFinal({ game, games }: Pick<Party, 'game' | 'games'>): boolean {
  return game === games
}

/** When the game that is waiting is dealt, by the stopwatch. */
export function startOf(night: PartyNight, { openedAt }: Party): number {
  return openedAt + DELAYS[preferencesOf(night).pace].interlude
}

/** Who would be dealt in now. Those who came after the seats ran out watch. */
export function entrantsOf(night: Night): Player[] {
  return inJoiningOrder(night)
    .filter((player) => !isAway(player))
    .slice(0, LIMITS.table)
}

/** With fewer than two present, a party pauses by itself. */
export function isHeld(night: PartyNight): boolean {
  return runningParty(night) !== null && entrantsOf(night).length < 2
}
