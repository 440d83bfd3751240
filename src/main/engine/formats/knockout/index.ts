// Heats of many tables, whose winners go on until one table is left.

import * as v from 'valibot'
import { DELAYS } from '#shared/pace'
import { refuse } from '#shared/refusals'
import type { Format } from '../../format'
import { withPlayer, type Handlers } from '../../handlers'
import { clearRoom } from '../../hosting'
import { abandonEvent, endEvents } from '../../results/ending'
import { preferencesOf } from '../../settings'
import { abandon, adjudicate } from '../../table/interruptions'
import { queueForFriendly, startFriendly } from './friendlies'
import { advance, nextHeat, startTournament } from './heats'
import { closeCheckIn, startTable } from './matches'
import { placeLatecomer } from './placing'
import { rankByHeat } from './standings'
import { currentHeat, isCheckingIn, matchAt, Tournament, type KnockoutNight } from './tournament'
import { knockoutView } from './view'
import { move, reenter, withdraw } from './withdrawals'

const handlers = {
  tournament: startTournament,
  'next-heat': nextHeat,
  'end-tournament'(night, { count = true }) {
    if (!night.tournament.value) return refuse('no-tournament')
    clearRoom(night)
    return endEvents(night, count)
  },
  friendly: withPlayer((night, player, { on }) => queueForFriendly(night, player, on)),
  'start-friendly': withPlayer(startFriendly),
} satisfies Partial<Handlers<KnockoutNight>>

function open(night: KnockoutNight): Format {
  return {
    setting: 'venue',
    turnTimer: 30,
    stage() {
      const stage = night.tournament.value?.stage ?? null
      return stage === 'heat' || stage === 'break' ? 'running' : stage
    },
    watchedTable: () =>
      night.tournament.value?.final ? (currentHeat(night)[0]?.table ?? null) : null,
    rank: rankByHeat,
    view: knockoutView(night),
    advance: () => advance(night),
    wait() {
      const tournament = night.tournament.value
      const { checkIn, heatBreak } = DELAYS[preferencesOf(night).pace]
      const key = `${tournament?.stage} ${tournament?.heats.length} ${checkIn > 0}`
      if (tournament?.stage === 'break')
        return { key, length: heatBreak, step: () => nextHeat(night) }
      return isCheckingIn(tournament)
        ? { key, length: checkIn, step: () => closeCheckIn(night) }
        : null
    },
    seatLatecomer: (player) => placeLatecomer(night, player),
    withdraw: (player, why) => withdraw(night, player, why),
    reinstate: (player, seated) => reenter(night, player, seated),
    move: (player, table) => move(night, player, table),
    startTable: (table) => startTable(night, table),
    finishBy: (finishBy) => night.tournament.patch({ finishBy }),
    // A match needs a winner, and a friendly game does not.
    endGame: (table) =>
      (matchAt(night, table.number)?.stage === 'playing' ? adjudicate : abandon)(night, table),
    endEvent: (event, count) => abandonEvent(night, event.id, count),
    clear: () => night.tournament.set(null),
  }
}

export const knockout = {
  kind: 'knockout',
  cells: { tournament: v.nullable(Tournament) },
  handlers,
  open,
} as const
