import type { Bots, BotTurn } from '#shared/bots'
import type { Action } from '#shared/games/index'
import type { Level } from '#shared/levels'
import { DELAYS, type Delays } from '#shared/pace'
import type { Outcome } from '#shared/refusals'
import { gameOf } from '../games/index'
import type { Night, ReadonlyNight } from '../night'
import { heldBy } from '../people/devices'
import type { LiveTable } from '../records/tables'
import { paceOf, preferencesOf, turnTimerOf } from '../settings'
import { logOf } from '../table/log'
import { play, timeOut } from '../table/moves'
import { predict, undecidedBots } from '../table/predictions'
import { endReveal } from '../table/reveal'
import {
  activeAt,
  handAt,
  isAutomatic,
  isUnattended,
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

/** A scored game ends by the clock, so a table with nobody to wait for must not race. */
const SHORTEST_HAND = 1000
const HAND_OVER = 10_000

function delaysOf(night: ReadonlyNight): Delays {
  return DELAYS[paceOf(night)]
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
  const { night } = pacing
  const status = statusAt(table)
  if (status.phase !== 'play') {
    const paced = delaysOf(night).reveal[tierOf(table, logOf(night, table))]
    const length = Math.max(paced, isUnattended(night, table) ? SHORTEST_HAND : 0)
    const end = (): void => onTable(pacing, table, (now) => endReveal(night, now))
    return { key: `reveal ${table.turn} ${length > 0}`, length, run: end }
  }
  const length = turnTimerOf(night) * 1000
  if (length === 0 || isAutomatic(night, table, status.active)) return null
  const run = (): void => pacing.run(() => timeOut(night, table.number, status.active))
  if (!table.scoring) return { key: `turn ${table.turnBegan} ${length}`, length, run }
  // Each step has a timer of its own, which keeps the length that it began with.
  const key = `step ${table.turn} ${preferencesOf(night).turnTimer}`
  return { key, length: length + (needsHandOver(night, table, status.active) ? HAND_OVER : 0), run }
}

function needsHandOver(night: ReadonlyNight, table: LiveTable, player: string): boolean {
  const phone = heldBy(night, night.players.get(player)?.device)
  const others = playingAt(table).filter((id) => id !== player && phone.includes(id))
  return table.turn === table.turnBegan && others.length > 0
}

/** All that a bot or a stand-in is told: the public view, and the hand of the seat that it plays. */
function botTurn(table: LiveTable, player: string, level: Level): BotTurn {
  const hand = handAt(table, player)
  const seat = { player, active: activeAt(table), hand, public: viewOf(table) }
  return { game: table.game, level, seat }
}

/** Every computer player predicts after the same delay, whatever it holds. */
export function predictionWait(pacing: Pacing, table: LiveTable): Wait | null {
  const { night, bots } = pacing
  if (undecidedBots(night, table).length === 0) return null

  function predictAll(now: LiveTable): void {
    for (const bot of undecidedBots(night, now)) {
      predict(night, bot, now.turn, bots.predict(botTurn(now, bot.id, bot.level)))
    }
  }

  const run = (): void => onTable(pacing, table, predictAll)
  return { key: `${table.turn}`, length: delaysOf(night).prediction, run }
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
  if (!handAt(table, player) && gameOf(table.game).unordered) return null

  const { shake, thought } = delaysOf(night)
  const hurried = table.timedOut || table.turn > table.turnBegan
  return {
    key: `${table.turn} ${thought > 0}`,
    length: hurried ? shake : thought + night.random(thought + 1),
    async run() {
      const level = night.players.get(player)?.level ?? 'regular'
      moveFor(pacing, table, player, await bots.choose(botTurn(table, player, level)))
    },
  }
}

/** The guest may have come back meanwhile. */
function moveFor(pacing: Pacing, table: LiveTable, player: string, action: Action): void {
  const { night } = pacing
  onTable(pacing, table, (now) =>
    isAutomatic(night, now, player) ? play(night, now, player, action, 'hub') : undefined,
  )
}
