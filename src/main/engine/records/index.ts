// Every stored record. Each is saved under its name here, so a name never changes.

import { Appearance, League, LeagueEntry, Person, PersonLink } from './league'
import { Console, Departed, Device, HostRights, Player, Reclaim } from './people'
import { Event, Result } from './results'
import { Activity, FaceTally, Room, Settings, Stopwatch } from './room'
import { Ballot, GameLog, Table } from './tables'

/** There is one of each of these. */
export const CELLS = {
  settings: Settings,
  league: League,
  room: Room,
  rights: HostRights,
  activity: Activity,
  stopwatch: Stopwatch,
  tally: FaceTally,
}

export const COLLECTIONS = {
  people: Person,
  entries: LeagueEntry,
  appearances: Appearance,
  players: Player,
  /** Players who left, kept for their names and to be reinstated. */
  departed: Departed,
  /** By player. */
  links: PersonLink,
  /** By the asking phone, oldest first. */
  reclaims: Reclaim,
  devices: Device,
  consoles: Console,
  tables: Table,
  /** By table. Apart from it, because a table is saved at every move and a log once a round. */
  logs: GameLog,
  ballots: Ballot,
  /** Oldest first. */
  events: Event,
  results: Result,
}
