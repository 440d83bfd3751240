import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { idsOf, inRingOrder, type Player } from './player'

/** A game in progress takes the new order at its next round. */
export function reorder(night: Night, ring: readonly string[]): Outcome {
  const whole = ring.length === night.players.size && new Set(ring).size === ring.length
  if (!whole || ring.some((id) => !night.players.get(id))) return refuse('not-the-ring')
  return ring.forEach((id, seat) => night.players.patch(id, { seat }))
}

export function startTapping(night: Night): void {
  night.room.patch({ seating: [] })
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
  if (tapped.includes(player.id)) return undefined
  const seating = [...tapped, player.id]
  night.room.patch({ seating })
  const waiting = night.players.all().some(({ id, device }) => device && !seating.includes(id))
  return waiting ? undefined : finishTapping(night)
}
