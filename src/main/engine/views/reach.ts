import type { Reach } from '../format'
import type { RecordChange } from '../ledger'
import type { ReadonlyNight } from '../night'
import { isCrowd } from '../people/player'
import type { Player } from '../records/people'
import type { Table } from '../records/tables'
import { isFormatChange, type Change } from '../schemas'

export function reachOf(night: ReadonlyNight, changes: readonly Change[]): Reach {
  const reach: Reach = {
    everyone: false,
    room: false,
    rosters: new Set(),
    devices: new Set(),
    games: new Set(),
  }
  function reachPhoneOf(player: string): void {
    const device = night.players.get(player)?.device
    if (device) reach.devices.add(device)
  }

  for (const change of changes) {
    switch (change.collection) {
      case 'tables':
        reachOfTable(reach, change)
        break
      case 'activity':
      case 'entries':
      case 'appearances':
        break
      case 'people':
        for (const { player } of night.find.linksByPerson(change.key)) reachPhoneOf(player)
        break
      case 'reclaims':
        reach.room = true
        reach.devices.add(change.key)
        break
      case 'links':
      case 'ballots':
        reachPhoneOf(change.key)
        break
      case 'players':
        reachOfPlayer(reach, change)
        break
      case 'devices':
        reach.devices.add(change.key)
        break
      case 'settings':
      case 'room':
        reach.everyone = true
        break
      default:
        reach.room = true
        // A format that has just given up the room is no longer there to ask.
        reach.everyone ||= isFormatChange(change) && change.after === null
        night.format().view?.reach(reach, change)
    }
  }
  reach.everyone ||= reach.room && !isCrowd(night)
  reach.room ||= reach.everyone
  return reach
}

function reachOfTable(reach: Reach, { key, before, after }: RecordChange<'tables', Table>): void {
  reach.games.add(Number(key))
  // An ordinary move leaves the room alone. A deal, a finish or the end of a reveal does not.
  const move = before?.over === false && after?.over === false && !before.jury
  if (move) return
  reach.room = true
  reach.rosters.add(Number(key))
}

function reachOfPlayer(reach: Reach, { before, after }: RecordChange<'players', Player>): void {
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
