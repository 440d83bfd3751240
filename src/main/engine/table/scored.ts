// The scored game. Nobody loses a die or a life: a hand's loser pays its winner, until the bell.

import { specOf, type Lineup } from '#shared/games/index'
import { seatsAfter } from '#shared/games/spec'
import { afterPayment, type Payment } from '#shared/protocol/game'
import { gameOf } from '../games/index'
import type { Night, ReadonlyNight } from '../night'
import { pick } from '../random'
import type { Fixture } from '../records/results'
import type { GameLog, LiveTable, Scoring } from '../records/tables'
import { beginRound, openTable, type NextRound } from './dealing'
import { finishScored } from './finishing'
import { withLatecomers } from './latecomers'
import { logChips, openLog } from './log'
import { logMoment } from './moments'
import { isRevealing, seatsAt, stayingAt, viewOf } from './table'

export interface ScoredDeal {
  readonly lineup: Lineup
  /** In play order, which the game keeps. */
  readonly ring: readonly string[]
  readonly fixture: Fixture
  readonly final: boolean
}

export function dealScored(night: Night, number: number, deal: ScoredDeal): void {
  const { lineup, ring, fixture, final } = deal
  const { game, rules } = lineup
  const chips = Object.fromEntries(ring.map((player) => [player, 0]))
  const opener = pick(ring, night.random)
  const state = gameOf(game).scoredHand({ rules, round: 1, ring, opener, chips })
  const startedAt = night.playTime.read()
  const scoring = { final, startedAt, unheard: ring, covered: [], spells: [], closing: false }
  const log = openLog(
    ring.map((player) => ({ player, stake: 0 })),
    fixture,
  )
  openTable(night, { number, game, state, scoring }, log)
}

/** Whether no hand will follow this one: the bell has rung, and everyone has had a say. */
export function isLastHand(night: ReadonlyNight, { scoring, leaving }: LiveTable): boolean {
  const bell = night.format().bell?.()
  if (!scoring || !bell?.rung) return false
  return bell.firm || scoring.unheard.every((player) => leaving.includes(player))
}

/** `table` is as the move has left it. */
export function noteMove(
  night: ReadonlyNight,
  table: LiveTable,
  player: string,
  byStandIn: boolean,
): LiveTable {
  if (!table.scoring) return table
  const speaker = specOf(table.game).standing(viewOf(table))?.player
  const others = table.scoring.covered.filter((each) => each !== player)
  const scoring: Scoring = {
    ...table.scoring,
    unheard: table.scoring.unheard.filter((each) => each !== speaker),
    covered: byStandIn ? [...others, player] : others,
  }
  const closing = isRevealing(table) && isLastHand(night, { ...table, scoring })
  return { ...table, scoring: { ...scoring, closing } }
}

/** Null outside a scored game's reveal. */
export function paymentAt(table: LiveTable): Payment | null {
  const debt = table.scoring && gameOf(table.game).debt(viewOf(table))
  return debt ? { ...debt, forfeit: table.scoring.covered.includes(debt.to) } : null
}

/**
 * Pays for the reveal on show, which `logged` already holds. Returns the next hand, which is not
 * yet stored, or null if that has ended the game.
 */
export function settleHand(night: Night, table: LiveTable, logged: GameLog): NextRound | null {
  const { rules, round, reveal, chips: before } = viewOf(table)
  const payment = paymentAt(table)
  if (!reveal || !payment || !before) throw new Error('There is no hand to settle')
  const chips = afterPayment(before, payment)
  const log = logMoment(logChips(logged, chips), table, payment)
  const ring = stayingAt(table)
  // Whoever called opens, so that the turn never skips anyone.
  const opener = [
    reveal.caller,
    ...seatsAfter(seatsAt(table), reveal.caller).map((it) => it.player),
  ].find((player) => ring.includes(player))
  if (!opener || ring.length < 2 || isLastHand(night, table)) {
    finishScored(night, table, { log, chips })
    return null
  }

  const staying = { rules, ring, chips, log }
  const { log: grown, ...hand } = night.format().bell?.()?.rung
    ? staying
    : withLatecomers(night, table, staying)
  const state = gameOf(table.game).scoredHand({ ...hand, round: round + 1, opener })
  const scoring = table.scoring && {
    ...table.scoring,
    unheard: table.scoring.unheard.filter((player) => ring.includes(player)),
    joining: undefined,
    closing: false,
  }
  return { next: beginRound({ ...table, turn: table.turn + 1, state, scoring }), log: grown }
}
