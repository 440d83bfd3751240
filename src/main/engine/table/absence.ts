// Who was away from a scored game, and for how long.

import type { Night, ReadonlyNight } from '../night'
import { isAway, playersOf } from '../people/player'
import type { Scoring } from '../records/tables'
import { liveTable, ringAt } from './table'

/** Runs after every step, so that nothing which sends a guest away or back has to remember to. */
export function noteAbsences(night: Night, changed: readonly string[]): void {
  for (const guest of playersOf(night, changed)) {
    const { id, table: number } = guest
    const table = liveTable(night, number)
    if (!table?.scoring || !ringAt(table).includes(id)) continue

    const { spells } = table.scoring
    const open = spells.find(({ player, to }) => player === id && to === null)
    if (isAway(guest) === Boolean(open)) continue
    const now = night.playTime.read()
    const noted = open
      ? spells.map((spell) => (spell === open ? { ...spell, to: now } : spell))
      : [...spells, { player: id, from: now, to: null }]
    night.tables.set(table.number, { ...table, scoring: { ...table.scoring, spells: noted } })
  }
}

/** Those who were away for over half the time from the start to the bell, or to now if sooner. */
export function mostlyAway(night: ReadonlyNight, { startedAt, spells }: Scoring): string[] {
  const now = night.playTime.read()
  const bell = night.format().bell?.()?.at ?? now
  // A game that was dealt after its bell is measured by its own length.
  const end = bell > startedAt ? Math.min(now, bell) : now
  const away = new Map<string, number>()
  for (const { player, from, to } of spells)
    away.set(player, (away.get(player) ?? 0) + Math.max(0, Math.min(to ?? end, end) - from))
  return [...away].filter(([, time]) => time > (end - startedAt) / 2).map(([player]) => player)
}
