import type { OwnView, TableView, Vote } from '#shared/protocol/game'
import { wireView } from '../games/wire'
import { isPaused, type ReadonlyNight } from '../night'
import { heldBy } from '../people/devices'
import { anyPlayer, isCrowd, playersOf } from '../people/player'
import type { Table } from '../records/tables'
import { bidRecords } from '../results/bid-records'
import { preferencesOf } from '../settings'
import { commentOn } from '../table/commentary'
import { envelopesAt, predictionOf } from '../table/predictions'
import { isLastHand, paymentAt } from '../table/scored'
import {
  activeAt,
  handAt,
  hasStandIn,
  HOME_TABLE,
  isLockedOut,
  isRevealing,
  playingAt,
  statusAt,
  viewOf,
} from '../table/table'
import { tierOf } from '../table/tiers'

/** Less its clock, which the pacer keeps. */
export function tableView(night: ReadonlyNight, table: Table): Omit<TableView, 'clock'> {
  const active = activeAt(table)
  const standIns = table.over ? [] : playingAt(table).filter((id) => hasStandIn(night, table, id))
  const log = night.logs.get(table.number)
  const judged = active ? log?.reveals.at(-1)?.judged : undefined
  const view = viewOf(table)
  return {
    type: 'game',
    table: table.number,
    game: table.game,
    turn: table.turn,
    phase: statusAt(table).phase,
    active,
    winner: table.over ? table.winner : null,
    public: wireView(table.game, view),
    paused: !table.over && isPaused(night),
    tier: !table.over && log && isRevealing(table) ? tierOf(table, log) : null,
    standIns: standIns.filter((id) => anyPlayer(night, id)?.device),
    jury: table.over ? null : table.jury,
    predictions: table.over ? null : (table.predictions ?? null),
    envelopes: envelopesAt(night, table),
    payment: table.over ? null : paymentAt(table),
    lastHand: !table.over && isLastHand(night, table),
    points: (table.over && table.points) || null,
    story: table.over ? table.story : null,
    lastRound: judged?.map(({ said, held }) => ({ said, held })) ?? [],
    comment: active ? commentOn(log, view.round - 1) : null,
    records: log && preferencesOf(night).hints ? bidRecords(night, log) : null,
  }
}

/** The only view with a hidden die in it, and only for the device that holds its owner. */
export function ownView(night: ReadonlyNight, table: Table, device: string): OwnView {
  const hands: Record<string, OwnView['private'][string]> = {}
  let votes: Record<string, Vote> | undefined
  for (const id of heldBy(night, device)) {
    if (night.players.get(id)?.table !== table.number) continue
    hands[id] = { hand: isLockedOut(table, id) ? null : handAt(table, id) }
    const says = predictionOf(night, table, id)
    if (says) votes = { ...votes, [id]: says }
  }
  return { private: hands, votes }
}

/** The tables that a phone follows. In a living room, it can watch before anyone joins on it. */
export function tablesOf(night: ReadonlyNight, device: string): number[] {
  const format = night.format()
  const players = playersOf(night, heldBy(night, device))
  const single =
    format.setting === 'home' ? players.length === 0 : !format.setting && !isCrowd(night)
  if (single) return [HOME_TABLE]
  return [...new Set(players.flatMap((player) => format.tablesOf?.(player) ?? player.table ?? []))]
}
