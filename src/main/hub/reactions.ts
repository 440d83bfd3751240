import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { afterReacting } from '#shared/reactions'
import { refuse, type Outcome } from '#shared/refusals'
import { preferencesOf, ringAt, type Clock, type ReadonlyNight } from '../engine/index'
import type { Publisher } from './publisher'

/** An audience of dozens is heard no more often than this, since all hear each. */
const AUDIENCE_GAP = 250

export type React = (fields: Fields<'react'>) => Outcome

/** Passes reactions on to their table. They change nothing, so the engine never hears of them. */
export function createReactions(night: ReadonlyNight, publisher: Publisher, clock: Clock): React {
  /** When each player will have their whole allowance back. */
  const restedAt = new Map<string, number>()
  let audienceHeardAt = -Infinity

  return ({ player, reaction }) => {
    if (!preferencesOf(night).reactions) return refuse('reactions-off')
    const table = night.tables.get(night.players.get(player)?.table)
    if (!table) return refuse('no-game')
    const { number } = table
    const now = clock.elapsed()
    const rested = afterReacting(restedAt.get(player) ?? 0, now)
    if (rested === null) return refuse('reactions-spent')
    for (const [each, at] of restedAt) if (at <= now) restedAt.delete(each)
    restedAt.set(player, rested)
    const crowded = night.find.playersByTable(number).length > 2 * LIMITS.table
    if (crowded && !ringAt(table).includes(player)) {
      if (now - audienceHeardAt < AUDIENCE_GAP) return undefined
      audienceHeardAt = now
    }
    return publisher.tellTable(number, { type: 'reaction', table: number, player, reaction })
  }
}
