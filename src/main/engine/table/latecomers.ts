// Joining a scored game that has begun.

import { specOf, type Rules } from '#shared/games/index'
import { withStake } from '#shared/games/lineup'
import type { Chips } from '#shared/games/spec'
import type { Night, ReadonlyNight } from '../night'
import { idsOf, isAway, playersOf } from '../people/player'
import type { GameLog, LiveTable } from '../records/tables'
import { stayingAt } from './table'

/** Those who will be in the next hand, unless they go first. */
export function seatedOrJoining(night: ReadonlyNight, table: LiveTable): string[] {
  const joining = playersOf(night, table.scoring?.joining ?? [])
  const here = joining.filter((it) => it.table === table.number && !isAway(it))
  return [...stayingAt(table), ...idsOf(here)]
}

/** They enter at the next hand. Unless they `played` at another table, they count as away until now. */
export function joinLate(night: Night, table: LiveTable, player: string, played = false): void {
  const { scoring } = table
  if (!scoring || scoring.joining?.includes(player)) return
  const missed = played ? [] : [{ player, from: scoring.startedAt, to: night.playTime.read() }]
  const spells = [...scoring.spells.filter((spell) => spell.player !== player), ...missed]
  const joining = [...(scoring.joining ?? []), player]
  night.tables.set(table.number, { ...table, scoring: { ...scoring, spells, joining } })
}

interface Seating {
  readonly rules: Rules
  readonly ring: readonly string[]
  readonly chips: Chips
  readonly log: GameLog
}

/** Adds the latecomers to the next hand, on the table's lowest chips. */
export function withLatecomers(night: ReadonlyNight, table: LiveTable, next: Seating): Seating {
  const late = seatedOrJoining(night, table).filter((player) => !next.ring.includes(player))
  if (late.length === 0) return next

  const lowest = Math.min(...next.ring.map((player) => next.chips[player] ?? 0))
  const hands = Object.values(next.log.chart)[0]?.length ?? 1
  const chips = { ...next.chips }
  const [chart, absences] = [{ ...next.log.chart }, { ...next.log.absences }]
  for (const player of late) {
    // Leaving and coming back wipes out no losses.
    chips[player] = Math.min(lowest, chips[player] ?? lowest)
    chart[player] ??= Array<number>(hands).fill(lowest)
    delete absences[player]
  }
  const ring = [...next.ring, ...late]
  const stake = specOf(table.game).scored.stake(ring.length)
  const { rules } = withStake({ game: table.game, rules: next.rules }, stake)
  return { rules, ring, chips, log: { ...next.log, chart, absences } }
}
