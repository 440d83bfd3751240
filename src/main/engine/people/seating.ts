import { refuse, type Outcome } from '#shared/refusals'
import type { Night } from '../night'
import type { Player } from '../records/people'
import { idsOf, inRingOrder, isOnline } from './player'

/** A game in progress takes the new order at its next round. */
export function reorder(night: Night, ring: readonly string[]): Outcome {
  const whole = ring.length === night.players.size && new Set(ring).size === ring.length
  if (!whole || ring.some((id) => !night.players.get(id))) return refuse('not-the-ring')
  return ring.forEach((id, seat) => night.players.patch(id, { seat }))
}

export function startTapping(night: Night): void {
  if (night.room.value.seating?.length !== 0) night.room.patch({ seating: [] })
}

/** Whoever did not tap sits after those who did. */
export function finishTapping(night: Night): Outcome {
  const tapped = night.room.value.seating?.filter((id) => night.players.get(id)) ?? []
  const rest = idsOf(inRingOrder(night.players.all())).filter((id) => !tapped.includes(id))
  night.room.patch({ seating: null })
  return reorder(night, [...tapped, ...rest])
}

export function tap(night: Night, player: Player): Outcome {
  const tapped = night.room.value.seating
  if (!tapped) return refuse('not-seating')
  return tapped.includes(player.id)
    ? undefined
    : night.room.patch({ seating: [...tapped, player.id] })
}

/** Runs after every step: ends the tapping once every guest who is here has tapped. */
export function settleTapping(night: Night): void {
  const tapped = night.room.value.seating
  if (!tapped?.length) return
  const isAwaited = (player: Player): boolean =>
    !player.level && !player.standIn && isOnline(night, player) && !tapped.includes(player.id)
  if (!night.players.all().some(isAwaited)) finishTapping(night)
}
