// Changes of plan: a player goes, comes back, or is moved.

import { isStillIn, reentryOf } from '#shared/heats'
import { LIMITS } from '#shared/limits'
import { refuse, type Outcome } from '#shared/refusals'
import type { Departed, Player } from '../../records/people'
import { setDisqualified } from '../../results/event'
import { place, tableFor, unplace } from './placing'
import {
  currentHeat,
  entryOf,
  isRunning,
  matchAt,
  matchOf,
  patchMatch,
  type KnockoutNight,
} from './tournament'

function without(ids: readonly string[], gone: string): readonly string[] {
  return ids.includes(gone) ? ids.filter((id) => id !== gone) : ids
}

/** Takes away any seat to come. Someone removed while still in loses their place as well. */
export function withdraw(night: KnockoutNight, player: Player, why: Departed['why']): void {
  const tournament = night.tournament.value
  if (!tournament || !isRunning(night)) return
  const { id } = player
  if (why === 'removed' && isStillIn(entryOf(night, player)))
    setDisqualified(night, tournament.event, id, true)

  const match = matchOf(night, id)
  // Someone who leaves before the first deal has lost nothing, and may sign up again.
  const unstarted = tournament.heats.length === 1 && (match?.stage ?? 'seating') === 'seating'
  const entered = match !== undefined || tournament.byes.includes(id)
  if (why === 'removed' || (entered && !unstarted))
    night.tournament.patch({ withdrawn: [...without(tournament.withdrawn, id), id] })
  night.tournament.patch({ byes: without(tournament.byes, id) })
  if (match?.winner === id) patchMatch(night, match.table, { winner: null })
  if (match?.stage === 'seating') unplace(night, match, id)
}

function pardon(night: KnockoutNight, player: string): void {
  const tournament = night.tournament.value
  if (!tournament) return
  night.tournament.patch({ withdrawn: without(tournament.withdrawn, player) })
  setDisqualified(night, tournament.event, player, false)
}

/**
 * Back in the seat that they had (`seated`) or had won, or else at a table that is still seating,
 * or else straight into the next heat.
 */
export function reenter(night: KnockoutNight, player: Player, seated: boolean): Outcome {
  const { id } = player
  const { final = false, byes = [], withdrawn = [] } = night.tournament.value ?? {}
  const drawn = matchOf(night, id)
  pardon(night, id)
  if (seated && drawn?.stage === 'playing') return undefined
  if (isStillIn(entryOf(night, player))) return refuse('still-in')
  const to = reentryOf(currentHeat(night), final, id)
  if (to === 'through' && drawn) return patchMatch(night, drawn.table, { winner: id })

  const match = tableFor(night, player)
  if (match) return place(night, player, match.table)
  // Too late for a seat, but a removal can still be undone.
  if (to === 'jury') return withdrawn.includes(id) ? undefined : refuse('final-running')
  night.players.patch(id, { queued: false })
  return night.tournament.patch({ byes: [...byes, id] })
}

export function move(night: KnockoutNight, player: Player, table: number): Outcome {
  const tournament = night.tournament.value
  const match = matchAt(night, table)
  if (!tournament) return refuse('no-tournament')
  if (match?.stage !== 'seating') return refuse('table-not-seating')
  if (match.players.includes(player.id)) return undefined
  if (match.players.length >= LIMITS.table) return refuse('table-full')
  if (currentHeat(night).some((each) => each.winner === player.id)) return refuse('still-in')
  night.tournament.patch({ byes: without(tournament.byes, player.id) })
  pardon(night, player.id)
  return place(night, player, table)
}
