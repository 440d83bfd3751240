import type { Refusal } from '#shared/refusals'
import { emptyLeague, type League } from './league/league'
import type { Cell, Ledger, Shelf } from './ledger'
import type { Console } from './people/consoles'
import type { Device, Ticket } from './people/devices'
import type { Player } from './people/player'
import { randomId, type Random } from './random'
import { defaultSettings, type Settings } from './settings'
import { EMPTY_TALLY, type Score, type Tally } from './standings'
import type { Ballot } from './table/jury'
import type { GameLog } from './table/story'
import type { Table } from './table/table'
import type { Tournament } from './tournament/tournament'

/** A step's result. Whatever a refused step wrote is undone. */
export type Outcome<T = void> = T | Refusal

export interface Room {
  readonly night: string
  readonly startedAt: number
  readonly locked: boolean
  readonly paused: boolean
  readonly announcement: string | null
  /** The phone with host rights. */
  readonly hostDevice: string | null
  readonly seating: readonly string[] | null
  readonly reclaims: readonly { readonly player: string; readonly device: string }[]
  readonly reclaimed: { readonly player: string; readonly at: number } | null
  readonly consoleTicket: Ticket | null
  /** The highest turn of any table cleared away, so that turns only ever rise. */
  readonly lastTurn: number
}

/** Everything that the engine knows. Each cell and shelf is saved under its name here. */
export interface Night {
  readonly settings: Cell<Settings>
  readonly league: Cell<League>
  readonly room: Cell<Room>
  readonly tally: Cell<Tally>
  readonly tournament: Cell<Tournament | null>
  readonly players: Shelf<Player>
  /** Players who left, kept for their names and scores. */
  readonly departed: Shelf<Player>
  readonly devices: Shelf<Device>
  readonly consoles: Shelf<Console>
  readonly tables: Shelf<Table>
  /** By table. Apart from it, because a table is saved at every move and a log once a round. */
  readonly logs: Shelf<GameLog>
  readonly ballots: Shelf<Ballot>
  readonly scores: Shelf<Score>

  /** The devices and consoles that are connected. Never saved. */
  readonly online: Set<string>
  readonly random: Random
  readonly now: () => number
}

export function freshRoom(random: Random, now: number, lastTurn: number): Room {
  return {
    night: randomId(random),
    startedAt: now,
    locked: false,
    paused: false,
    announcement: null,
    hostDevice: null,
    seating: null,
    reclaims: [],
    reclaimed: null,
    consoleTicket: null,
    lastTurn,
  }
}

export function openNight(ledger: Ledger, random: Random, now: () => number): Night {
  return {
    settings: ledger.cell('settings', defaultSettings(random)),
    league: ledger.cell('league', emptyLeague(randomId(random), now())),
    room: ledger.cell('room', freshRoom(random, now(), 0)),
    tally: ledger.cell('tally', EMPTY_TALLY),
    tournament: ledger.cell<Tournament | null>('tournament', null),
    players: ledger.shelf('players'),
    departed: ledger.shelf('departed'),
    devices: ledger.shelf('devices'),
    consoles: ledger.shelf('consoles'),
    tables: ledger.shelf('tables'),
    logs: ledger.shelf('logs'),
    ballots: ledger.shelf('ballots'),
    scores: ledger.shelf('scores'),
    online: new Set(),
    random,
    now,
  }
}
