// Scored games with a twist each, then a final, to fill as many minutes as the host asked for.

import * as v from 'valibot'
import type { Format, StepWait } from '../../format'
import type { Handlers } from '../../handlers'
import { abandonEvent } from '../../results/ending'
import { setDisqualified } from '../../results/event'
import { adjudicate } from '../../table/interruptions'
import { dealtIn, liveTables } from '../../table/table'
import { timedTurnTimer, withTotals } from '../timed'
import { addTime, advance, dealGame, endEarly, startParty } from './evening'
import { isHeld, Party, runningParty, startOf, type PartyNight } from './party'
import { partyStandings } from './standings'
import { partyView } from './view'

const handlers = { party: startParty, 'add-time': addTime } satisfies Partial<Handlers<PartyNight>>

function wait(night: PartyNight): StepWait | null {
  const party = runningParty(night)
  if (!party || party.rung) return null
  const between = party.stage === 'between'
  const due = between ? startOf(night, party) : party.bell
  return {
    key: `${party.event} ${party.stage} ${party.game} ${due}`,
    length: Math.max(0, due - night.playTime.read()),
    step: () => (between ? void dealNow(night) : night.party.patch({ rung: true })),
  }
}

function dealNow(night: PartyNight): boolean {
  const party = night.party.value
  if (party?.stage !== 'between' || isHeld(night)) return false
  dealGame(night, party)
  return true
}

function open(night: PartyNight): Format {
  const rings = (): number[] => night.tables.all().map(({ number }) => number)
  const mark = (player: string, removed: boolean): void =>
    setDisqualified(night, runningParty(night)?.event, player, removed)
  return {
    setting: 'home',
    get turnTimer() {
      return timedTurnTimer(night, night.party.value)
    },
    stage: () => night.party.value && (runningParty(night) ? 'running' : 'over'),
    watchedTable: () => liveTables(night)[0]?.number ?? rings()[0] ?? null,
    rings,
    // Their own ring stays on show after it has ended, beside the one that they then watch.
    tablesOf: ({ id, table: watched }) =>
      night.tables
        .all()
        .filter((table) => table.number === watched || dealtIn(night, table).includes(id))
        .map(({ number }) => number),
    bell() {
      const party = runningParty(night)
      const firm = Boolean(party?.ending)
      return party && { at: party.bell, rung: party.rung || firm, firm }
    },
    isHeld: () => isHeld(night),
    rank: (event, results, totals) => withTotals(partyStandings(event, results), totals),
    view: partyView(night),

    advance: () => advance(night),
    wait: () => wait(night),
    skipWait: () => dealNow(night),
    seatLatecomer: ({ id }) => mark(id, false),
    withdraw: ({ id }, why) => mark(id, why === 'removed'),
    reinstate: ({ id }) => mark(id, false),
    endEarly: (how) => endEarly(night, how),
    endGame: (table) => adjudicate(night, table),
    endEvent: (event, count) => abandonEvent(night, event.id, count),
    clear: () => night.party.set(null),
  }
}

export const party = { kind: 'party', cells: { party: v.nullable(Party) }, handlers, open } as const
