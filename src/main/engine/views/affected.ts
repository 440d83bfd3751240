import type { Affected } from '../format'
import type { RecordChange } from '../ledger'
import type { ReadonlyNight } from '../night'
import { isCrowd } from '../people/player'
import type { Player } from '../records/people'
import type { LiveTable, Table } from '../records/tables'
import { isFormatChange, type Change } from '../schemas'
import { ringAt } from '../table/table'

export function affectedBy(night: ReadonlyNight, changes: readonly Change[]): Affected {
  const affected: Affected = {
    everyone: false,
    room: false,
    rosters: new Set(),
    devices: new Set(),
    ballots: new Set(),
    games: new Set(),
  }
  function notePhoneOf(player: string, among = affected.devices): void {
    const device = night.players.get(player)?.device
    if (device) among.add(device)
  }

  for (const change of changes) {
    switch (change.collection) {
      case 'tables':
        noteTable(affected, change)
        break
      case 'activity':
      case 'stopwatch':
        break
      case 'logs':
      case 'tally':
        // A crowd's hundred tables would resend the room at every hand, for the summary alone.
        affected.room ||= !(isCrowd(night) && isTimedVenue(night))
        break
      case 'entries':
      case 'appearances':
        // They change what a living room remembers of its group.
        affected.room ||= !isCrowd(night)
        break
      case 'people':
        for (const { player } of night.find.linksByPerson(change.key)) notePhoneOf(player)
        break
      case 'reclaims':
        affected.room = true
        affected.devices.add(change.key)
        break
      case 'links':
        notePhoneOf(change.key)
        affected.room ||= !isCrowd(night)
        break
      case 'ballots': {
        notePhoneOf(change.key, affected.ballots)
        for (const ballot of [change.before, change.after]) {
          const table = night.tables.get(ballot?.table)
          if (table && ringAt(table).includes(change.key)) affected.games.add(table.number)
        }
        break
      }
      case 'players':
        notePlayer(affected, change)
        break
      case 'devices':
        affected.devices.add(change.key)
        break
      case 'settings':
      case 'room':
        affected.everyone = true
        break
      default:
        affected.room = true
        // A format that has just given up the room is no longer there to ask.
        affected.everyone ||= isFormatChange(change) && change.after === null
        night.format().view?.noteChange?.(affected, change)
    }
  }
  affected.everyone ||= affected.room && (!isCrowd(night) || night.format().setting === 'home')
  affected.room ||= affected.everyone
  return affected
}

/** Whether scored games are being played at a venue. Their running totals go with the next change. */
function isTimedVenue(night: ReadonlyNight): boolean {
  const format = night.format()
  return format.setting === 'venue' && Boolean(format.bell?.())
}

function noteTable(
  affected: Affected,
  { key, before, after }: RecordChange<'tables', Table>,
): void {
  affected.games.add(Number(key))
  if (before?.over === false && after?.over === false && keepsSeats(before, after)) return
  affected.room = true
  affected.rosters.add(Number(key))
}

/** An ordinary move does, and so does a scored hand that nobody leaves or joins. */
function keepsSeats(before: LiveTable, after: LiveTable): boolean {
  if (!before.scoring) return !before.jury
  return (
    before.scoring.joining === after.scoring?.joining && !(before.jury && before.leaving.length > 0)
  )
}

function notePlayer(affected: Affected, { before, after }: RecordChange<'players', Player>): void {
  affected.room = true
  affected.everyone ||= Boolean(before?.queued) !== Boolean(after?.queued)
  // The champion is named everywhere, and others at the tables that they have moved on from.
  affected.everyone ||= before !== null && after !== null && before.name !== after.name
  for (const player of [before, after]) {
    if (player?.device) affected.devices.add(player.device)
    if (player?.drawn) affected.rosters.add(player.drawn)
    if (player?.finishedAt) affected.rosters.add(player.finishedAt)
    if (!player?.table) continue
    affected.rosters.add(player.table)
    if (before?.standIn !== after?.standIn || before?.called !== after?.called)
      affected.games.add(player.table)
  }
}
