import type { Refusal } from '#shared/refusals'
import { emptyLeague, type Appearance, type Entry, type League, type Person } from './league/league'
import type { Link } from './league/links'
import type { Cell, Ledger, Lookup, Shelf } from './ledger'
import type { Console } from './people/consoles'
import type { Device, Ticket } from './people/devices'
import type { Departed, Player } from './people/player'
import type { Reclaim } from './people/reclaiming'
import { UNCLAIMED, type Rights } from './people/rights'
import { randomId, type Random } from './random'
import type { Event } from './results/event'
import type { Result } from './results/result'
import { defaultSettings, type Settings } from './settings'
import type { Ballot } from './table/jury'
import type { GameLog } from './table/story'
import type { Table } from './table/table'
import type { Tournament } from './tournament/tournament'

/** A step's result. Whatever a refused step wrote is undone. */
export type Outcome<T = void> = T | Refusal

export interface Room {
  readonly night: string
  readonly locked: boolean
  readonly paused: boolean
  readonly announcement: string | null
  readonly announcementId: string
  readonly seating: readonly string[] | null
  readonly reclaimed: { readonly player: string; readonly at: number } | null
  readonly consoleTicket: Ticket | null
  /** The highest turn of any table cleared away, so that turns only ever rise. */
  readonly lastTurn: number
}

/** How often each face has been revealed tonight. */
export interface Tally {
  readonly faces: readonly number[]
}

export const EMPTY_TALLY: Tally = { faces: [0, 0, 0, 0, 0, 0] }

/** Everything that the engine knows. Each cell and shelf is saved under its name here. */
export interface Night {
  readonly settings: Cell<Settings>
  readonly league: Cell<League>
  readonly people: Shelf<Person>
  readonly entries: Shelf<Entry>
  readonly appearances: Shelf<Appearance>

  readonly room: Cell<Room>
  readonly rights: Cell<Rights>
  /** When someone last joined, left or played, to within a minute. */
  readonly activity: Cell<{ readonly at: number }>
  readonly tally: Cell<Tally>
  readonly tournament: Cell<Tournament | null>
  readonly players: Shelf<Player>
  /** Players who left, kept for their names and to be reinstated. */
  readonly departed: Shelf<Departed>
  /** By player. */
  readonly links: Shelf<Link>
  /** By the asking phone, oldest first. */
  readonly reclaims: Shelf<Reclaim>
  readonly devices: Shelf<Device>
  readonly consoles: Shelf<Console>
  readonly tables: Shelf<Table>
  /** By table. Apart from it, because a table is saved at every move and a log once a round. */
  readonly logs: Shelf<GameLog>
  readonly ballots: Shelf<Ballot>
  /** Oldest first. */
  readonly events: Shelf<Event>
  readonly results: Shelf<Result>

  readonly find: Lookups

  /** The devices and consoles that are connected. Never saved. */
  readonly online: Set<string>
  readonly random: Random
  readonly now: () => number
}

/** So that nothing that a guest does costs more in a larger league. */
interface Lookups {
  readonly peopleByReading: Lookup<Person>
  readonly entriesByNight: Lookup<Entry>
  readonly appearancesByPerson: Lookup<Appearance>
  readonly appearancesByPhone: Lookup<Appearance>
  readonly linksByPerson: Lookup<Link>
  readonly devicesByToken: Lookup<Device>
  readonly resultsByEvent: Lookup<Result>
}

export function freshRoom(random: Random, lastTurn: number): Room {
  return {
    night: randomId(random),
    locked: false,
    paused: false,
    announcement: null,
    announcementId: '',
    seating: null,
    reclaimed: null,
    consoleTicket: null,
    lastTurn,
  }
}

export function isPaused(night: Night): boolean {
  return night.room.value.paused || night.room.value.seating !== null
}

export function openNight(ledger: Ledger, random: Random, now: () => number): Night {
  const shelves: Omit<Night, 'find' | 'online' | 'random' | 'now'> = {
    settings: ledger.cell('settings', defaultSettings(random)),
    league: ledger.cell('league', emptyLeague(randomId(random), now())),
    people: ledger.shelf('people'),
    entries: ledger.shelf('entries'),
    appearances: ledger.shelf('appearances'),
    room: ledger.cell('room', freshRoom(random, 0)),
    rights: ledger.cell('rights', UNCLAIMED),
    activity: ledger.cell('activity', { at: now() }),
    tally: ledger.cell('tally', EMPTY_TALLY),
    tournament: ledger.cell<Tournament | null>('tournament', null),
    players: ledger.shelf('players'),
    departed: ledger.shelf('departed'),
    links: ledger.shelf('links'),
    reclaims: ledger.shelf('reclaims'),
    devices: ledger.shelf('devices'),
    consoles: ledger.shelf('consoles'),
    tables: ledger.shelf('tables'),
    logs: ledger.shelf('logs'),
    ballots: ledger.shelf('ballots'),
    events: ledger.shelf('events'),
    results: ledger.shelf('results'),
  }
  const find: Lookups = {
    peopleByReading: shelves.people.index(({ readings }) => readings),
    entriesByNight: shelves.entries.index(({ night }) => [night]),
    appearancesByPerson: shelves.appearances.index(({ person }) => [person]),
    appearancesByPhone: shelves.appearances.index(({ phones }) => phones),
    linksByPerson: shelves.links.index(({ person }) => (person ? [person] : [])),
    devicesByToken: shelves.devices.index(({ token, retired }) => [token, ...retired]),
    resultsByEvent: shelves.results.index(({ event }) => [event]),
  }
  return { ...shelves, find, online: new Set(), random, now }
}
