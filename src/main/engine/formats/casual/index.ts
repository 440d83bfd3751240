// One table, and one game after another for as long as the host starts them.

import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { Format, Placing } from '../../format'
import { readyRoom } from '../../hosting'
import type { Night } from '../../night'
import type { Event, Totals } from '../../records/results'
import { finishEvent } from '../../results/ending'
import { nextFixture, openEvent, runningEvents } from '../../results/event'
import { ranked } from '../../results/ranking'
import { standingsOf } from '../../results/standings'
import { pickLineup } from '../../settings'
import { deal } from '../../table/dealing'
import { abandon } from '../../table/interruptions'
import { HOME_TABLE } from '../../table/table'

const kind = 'casual'

function start(night: Night, fields: Fields<'start'>): Outcome {
  const refusal = readyRoom(night)
  if (refusal) return refusal
  if (night.players.size > LIMITS.table) return refuse('table-full')
  const lineup = pickLineup(night, fields)
  if (isRefusal(lineup)) return lineup
  const event = runningEvents(night).find((it) => it.kind === kind) ?? openEvent(night, kind)
  return deal(night, HOME_TABLE, lineup, night.players.all(), nextFixture(night, event.id, null))
}

function rankByPoints(totals: readonly Totals[]): Placing[] {
  const players = totals.filter(({ games }) => games > 0).map((it) => ({ ...it, reached: null }))
  return ranked(players, (a, b) => b.points - a.points || b.wins - a.wins)
}

/** A run of casual games is never cut short: whoever leads has won. */
function crownLeaders(night: Night, event: Event): void {
  const leaders = standingsOf(night, event)
    .filter(({ place }) => place === 1)
    .map(({ player }) => player)
  finishEvent(night, event.id, leaders)
}

export const casual = {
  kind,
  handlers: { start },
  open: (night: Night): Format => ({
    setting: null,
    turnTimer: 0,
    stage: () => 'open',
    watchedTable: () => night.tables.get(HOME_TABLE)?.number ?? null,
    rank: (_event, _results, totals) => rankByPoints(totals),
    endGame(table) {
      night.room.patch({ paused: false })
      abandon(night, table)
    },
    endEvent: (event) => crownLeaders(night, event),
  }),
} as const
