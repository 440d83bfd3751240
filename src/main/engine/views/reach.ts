import type { Change } from '../ledger'
import type { Night } from '../night'
import { isCrowd, type Player } from '../people/player'
import type { Table } from '../table/table'
import { hasSpareSeats, isCheckingIn, type Tournament } from '../tournament/tournament'

/** Whose views some changes may have altered. Hosts and screens see all of it. */
export interface Reach {
  /** Every phone's room view, and which tables it follows. */
  everyone: boolean
  /** The room view of hosts and screens, and of every phone in a living room. */
  room: boolean
  /** The room view of the phones at these tables. */
  readonly rosters: Set<number>
  /** Everything that these phones see. */
  readonly devices: Set<string>
  /** The game at these tables. */
  readonly games: Set<number>
}

export function reachOf(night: Night, changes: readonly Change[]): Reach {
  const reach: Reach = {
    everyone: false,
    room: false,
    rosters: new Set(),
    devices: new Set(),
    games: new Set(),
  }
  for (const change of changes) {
    switch (change.shelf) {
      case 'tables':
        reachOfTable(reach, change as Change<Table>)
        break
      case 'activity':
      case 'entries':
      case 'appearances':
        break
      case 'people':
        for (const { player } of night.find.linksByPerson(change.key))
          reach.devices.add(night.players.get(player)?.device ?? '')
        break
      case 'reclaims':
        reach.room = true
        reach.devices.add(change.key)
        break
      case 'links':
      case 'ballots':
        reach.devices.add(night.players.get(change.key)?.device ?? '')
        break
      case 'players':
        reachOfPlayer(reach, change as Change<Player>)
        break
      case 'devices':
        reach.devices.add(change.key)
        break
      case 'tournament':
        reachOfTournament(reach, change as Change<Tournament>)
        break
      case 'settings':
      case 'room':
        reach.everyone = true
        break
      default:
        reach.room = true
    }
  }
  reach.everyone ||= reach.room && !isCrowd(night)
  reach.room ||= reach.everyone
  return reach
}

function reachOfTable(reach: Reach, { key, before, after }: Change<Table>): void {
  reach.games.add(Number(key))
  // An ordinary move leaves the room alone. A deal, a finish or the end of a reveal does not.
  const move = before?.over === false && after?.over === false && !before.jury
  if (move) return
  reach.room = true
  reach.rosters.add(Number(key))
}

function reachOfPlayer(reach: Reach, { before, after }: Change<Player>): void {
  reach.room = true
  reach.everyone ||= Boolean(before?.queued) !== Boolean(after?.queued)
  // The champion is named everywhere, and others at the tables that they have moved on from.
  reach.everyone ||= before !== null && after !== null && before.name !== after.name
  for (const player of [before, after]) {
    if (player?.device) reach.devices.add(player.device)
    if (!player?.table) continue
    reach.rosters.add(player.table)
    if (before?.standIn !== after?.standIn || before?.called !== after?.called)
      reach.games.add(player.table)
  }
}

function reachOfTournament(reach: Reach, { before, after }: Change<Tournament>): void {
  reach.room = true
  const sameHeat = before?.heats.length === after?.heats.length && before?.stage === after?.stage
  reach.everyone ||= !sameHeat || before?.final !== after?.final || before?.byes !== after?.byes
  reach.everyone ||= isCheckingIn(before) !== isCheckingIn(after)
  reach.everyone ||= hasSpareSeats(before) !== hasSpareSeats(after) || before?.held !== after?.held
  const unchanged = new Set(before?.heats.at(-1))
  for (const match of after?.heats.at(-1) ?? [])
    if (!unchanged.has(match)) reach.rosters.add(match.table)
}
