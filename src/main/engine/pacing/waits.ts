import type { Bots } from '#shared/bots'
import type { Action } from '#shared/games/index'
import { DELAYS, type Delays } from '#shared/pace'
import type { Outcome } from '#shared/refusals'
import { gameOf } from '../games/index'
import type { Night, ReadonlyNight } from '../night'
import type { LiveTable } from '../records/tables'
import { preferencesOf, turnTimerOf } from '../settings'
import { logOf } from '../table/finishing'
import { play } from '../table/moves'
import { endReveal } from '../table/rounds'
import {
  activeAt,
  handAt,
  isAutomatic,
  liveTable,
  playingAt,
  statusAt,
  viewOf,
} from '../table/table'
import { tierOf } from '../table/tiers'
import type { Wait } from './timers'

export interface Pacing {
  readonly night: Night
  readonly bots: Bots
  readonly run: (step: () => Outcome) => void
}

function delaysOf(night: ReadonlyNight): Delays {
  return DELAYS[preferencesOf(night).pace]
}

/** Runs a step on the table as it then stands, unless the turn has moved on. */
function onTable(
  { night, run }: Pacing,
  { number, turn }: LiveTable,
  step: (table: LiveTable) => Outcome,
): void {
  run(() => {
    const table = liveTable(night, number)
    return table?.turn === turn ? step(table) : undefined
  })
}

/** The wait that everyone can see: the reveal, or a guest's turn timer. */
export function clockWait(pacing: Pacing, table: LiveTable): Wait | null {
  const { night, run } = pacing
  const status = statusAt(table)
  if (status.phase !== 'play') {
    const length = delaysOf(night).reveal[tierOf(table, logOf(night, table))]
    const end = (): void => onTable(pacing, table, (now) => endReveal(night, now))
    return { key: `reveal ${table.turn} ${length > 0}`, length, run: end }
  }
  const length = turnTimerOf(night) * 1000
  if (length === 0 || isAutomatic(night, table, status.active)) return null
  const timeOut = (): void => run(() => night.tables.patch(table.number, { timedOut: true }))
  return { key: `turn ${table.turnBegan} ${length}`, length, run: timeOut }
}

function unshaken(night: ReadonlyNight, table: LiveTable): string[] {
  if (!gameOf(table.game).unordered || statusAt(table).phase !== 'play') return []
  return playingAt(table).filter(
    (player) => !handAt(table, player) && isAutomatic(night, table, player),
  )
}

/** Automatic cups are shaken one after another, within one shake's length in all. */
export function cupWait(pacing: Pacing, table: LiveTable): Wait | null {
  const { night } = pacing
  const cups = unshaken(night, table)
  const player = cups.find((each) => each === activeAt(table)) ?? cups[0]
  const roll = gameOf(table.game).unordered
  if (!player || !roll) return null
  const length = delaysOf(night).shake / cups.length
  return { key: `${table.turn} ${player}`, length, run: () => moveFor(pacing, table, player, roll) }
}

export function thoughtWait(pacing: Pacing, table: LiveTable): Wait | null {
  const { night, bots } = pacing
  const player = activeAt(table)
  if (player === null || !isAutomatic(night, table, player)) return null
  const hand = handAt(table, player)
  if (!hand && gameOf(table.game).unordered) return null

  const { shake, thought } = delaysOf(night)
  const hurried = table.timedOut || table.turn > table.turnBegan
  return {
    key: `${table.turn} ${thought > 0}`,
    length: hurried ? shake : thought + night.random(thought + 1),
    async run() {
      const level = night.players.get(player)?.level ?? 'regular'
      const seat = { player, active: player, hand, public: viewOf(table) }
      moveFor(pacing, table, player, await bots.choose({ game: table.game, level, seat }))
    },
  }
}

/** The guest may have come back meanwhile. */
function moveFor(pacing: Pacing, table: LiveTable, player: string, action: Action): void {
  const { night } = pacing
  onTable(pacing, table, (now) =>
    isAutomatic(night, now, player) ? play(night, now, player, action) : undefined,
  )
}
