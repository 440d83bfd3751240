import type { Fields } from '#shared/protocol/commands'
import { afterReacting } from '#shared/reactions'
import { refuse, type Outcome } from '#shared/refusals'
import { preferencesOf, type Clock, type ReadonlyNight } from '../engine/index'
import type { Publisher } from './publisher'

export type React = (fields: Fields<'react'>) => Outcome

/** Passes reactions on to their table. They change nothing, so the engine never hears of them. */
export function createReactions(night: ReadonlyNight, publisher: Publisher, clock: Clock): React {
  /** When each player will have their whole allowance back. */
  const restedAt = new Map<string, number>()

  return ({ player, reaction }) => {
    if (!preferencesOf(night).reactions) return refuse('reactions-off')
    const table = night.tables.get(night.players.get(player)?.table)?.number
    if (!table) return refuse('no-game')
    const now = clock.elapsed()
    const rested = afterReacting(restedAt.get(player) ?? 0, now)
    if (rested === null) return refuse('reactions-spent')
    for (const [each, at] of restedAt) if (at <= now) restedAt.delete(each)
    restedAt.set(player, rested)
    return publisher.tellTable(table, { type: 'reaction', table, player, reaction })
  }
}
