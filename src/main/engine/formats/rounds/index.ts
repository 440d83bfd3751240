// A pub night: everyone plays every round at a table of about five, and then the best play a final.

import * as v from 'valibot'
import { refuse, type Outcome } from '#shared/refusals'
import type { Format } from '../../format'
import type { Handlers } from '../../handlers'
import { abandonEvent } from '../../results/ending'
import { setDisqualified } from '../../results/event'
import { adjudicate } from '../../table/interruptions'
import { HOME_TABLE } from '../../table/table'
import { timedTurnTimer, withTotals } from '../timed'
import { advance, wait } from './evening'
import { move } from './moving'
import { rehearse, startRounds } from './opening'
import { handOver } from './prizes'
import { clearRehearsal } from './rehearsal'
import { Rounds, runningRounds, type RoundsNight } from './rounds'
import * as staff from './staff'
import { roundsStandings, teamStandings } from './standings'
import { objectionToTeams, restoreTeam } from './teams'
import { roundsView } from './view'

function whileRunning(night: RoundsNight, step: (rounds: Rounds) => Outcome): Outcome {
  const rounds = runningRounds(night)
  return rounds ? step(rounds) : refuse('no-rounds')
}

const handlers = {
  rounds: startRounds,
  rehearse,
  'start-round': (night) => whileRunning(night, (it) => staff.startRound(night, it)),
  'lengthen-gap': (night, { minutes }) =>
    whileRunning(night, (it) => staff.lengthenGap(night, it, minutes)),
  'set-rounds': (night, { rounds }) =>
    whileRunning(night, (it) => staff.setRounds(night, it, rounds)),
  correct: (night, fields) => whileRunning(night, (it) => staff.correct(night, it, fields)),
  feature: (night, { table }) => whileRunning(night, () => staff.feature(night, table)),
  'hand-over': (night, { code, on }) => handOver(night, code, on),
} satisfies Partial<Handlers<RoundsNight>>

function open(night: RoundsNight): Format {
  function welcome(player: string): void {
    setDisqualified(night, runningRounds(night)?.event, player, false)
    restoreTeam(night, player)
  }

  return {
    setting: 'venue',
    get turnTimer() {
      return timedTurnTimer(night, night.rounds.value)
    },
    stage: () => night.rounds.value && (runningRounds(night) ? 'running' : 'over'),
    watchedTable: () => (night.rounds.value?.final ? HOME_TABLE : null),
    tablesOf: ({ finishedAt, table }) => [finishedAt ?? [], table ?? []].flat(),
    bell() {
      const rounds = runningRounds(night)
      const firm = Boolean(rounds?.ending ?? rounds?.rehearsal)
      return rounds && { at: rounds.bell, rung: rounds.rung, firm }
    },
    isHurried: () => Boolean(night.rounds.value?.rehearsal),
    objectionToTeams: () => objectionToTeams(night),
    rank: (event, results, totals) => withTotals(roundsStandings(event, results), totals),
    rankTeams: (event, results) => teamStandings(event, roundsStandings(event, results)),
    view: roundsView(night),

    advance: (news) => advance(night, news),
    wait: () => wait(night),
    seatLatecomer: ({ id }) => welcome(id),
    withdraw: ({ id }, why) =>
      setDisqualified(night, runningRounds(night)?.event, id, why === 'removed'),
    reinstate({ id }) {
      welcome(id)
      night.players.patch(id, { standIn: null })
    },
    move: (player, table) => whileRunning(night, (it) => move(night, it, player, table)),
    startTable: () => whileRunning(night, (it) => staff.startRound(night, it)),
    finishBy: (time) => whileRunning(night, (it) => staff.setFinish(night, it, time)),
    endEarly: (how) => whileRunning(night, (it) => staff.endEarly(night, it, how)),
    endGame: (table) => adjudicate(night, table),
    endEvent: (event, count) => abandonEvent(night, event.id, count),
    clear() {
      if (night.rounds.value) clearRehearsal(night, night.rounds.value)
      night.rounds.set(null)
      for (const { id, standIn } of night.players.all()) {
        // Someone who missed their call is not away from whatever is played next.
        const back = standIn === 'until-move' ? null : standIn
        night.players.patch(id, { drawn: undefined, finishedAt: undefined, standIn: back })
      }
    },
  }
}

export const rounds = {
  kind: 'rounds',
  cells: { rounds: v.nullable(Rounds) },
  handlers,
  open,
} as const
