import { specOf, type PublicView } from '#shared/games/index'
import type { Vote } from '#shared/protocol/game'
import { refuse, type Outcome } from '#shared/refusals'
import { gameOf } from '../games/index'
import type { Night, ReadonlyNight } from '../night'
import type { Player } from '../records/people'
import type { Ballot, LiveTable, Table } from '../records/tables'
import { isRevealing, liveTable, seatedAt, viewOf } from './table'

export function vote(night: Night, juror: Player, turn: number, says: Vote): Outcome {
  const table = liveTable(night, juror.table)
  if (!table) return refuse('no-game')
  if (turn !== table.turn || isRevealing(table)) return refuse('stale')
  if (seatedAt(night, juror)) return refuse('not-on-jury')
  if (!specOf(table.game).standing(viewOf(table))) return refuse('nothing-to-challenge')
  return night.ballots.set(juror.id, { player: juror.id, table: table.number, turn, says })
}

export function isCurrent(ballot: Ballot, table: Table): boolean {
  return ballot.table === table.number && ballot.turn === table.turn
}

/** The votes stay shut if the round ended with no dice shown. */
export function openBallots(
  night: ReadonlyNight,
  table: LiveTable,
  ended: PublicView,
): Record<string, Vote> {
  if (gameOf(table.game).judge(ended).length === 0) return {}
  const cast = night.ballots.all().filter((ballot) => isCurrent(ballot, table))
  return Object.fromEntries(cast.map(({ player, says }) => [player, says]))
}
