// The engine's public face. No game's secret state is named here.

export { HOST_STEPS, PLAYER_STEPS, type HostStep } from './commands'
export { createEngine, type Engine } from './engine'
export { isPlaying } from './hosting'
export { isIdle } from './idling'
export {
  deleteEntry,
  deletePerson,
  mergePeople,
  newSeason,
  renamePerson,
  splitPerson,
} from './league/editing'
export { appearanceKey, type League } from './league/league'
export { ownerOfPhone } from './league/links'
export {
  entriesIn,
  entriesNamed,
  findPeople,
  leagueView,
  linesOf,
  personView,
  type Task,
} from './league/tables'
export { CELL_KEY, type Change, type Records } from './ledger'
export type { Night, Outcome } from './night'
export type { Clock } from './pacing/timers'
export { admitConsole, confirmConsole, inviteConsole, revokeConsole } from './people/consoles'
export {
  addDevice,
  findDevice,
  holdsPlayers,
  issueTicket,
  redeemTicket,
  type Device,
} from './people/devices'
export { holderOfName, join } from './people/joining'
export { isCrowd, playersOf } from './people/player'
export { askToReclaim, welcomeBack } from './people/reclaiming'
export type { Event, Totals } from './results/event'
export { resultKey, type Fixture, type Result } from './results/result'
export {
  DEFAULT_LINEUP,
  DEFAULT_PREFERENCES,
  isRoomCode,
  preferencesOf,
  type Settings,
} from './settings'
export type { Table } from './table/table'
export { reachOf } from './views/reach'
export { mayHost, roomViews, type Surroundings, type Viewer } from './views/room'
export { ownView, tablesOf, tableView } from './views/table'
