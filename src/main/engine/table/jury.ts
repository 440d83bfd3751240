import { specOf, type PublicView } from '#shared/games/index'
import type { Vote } from '#shared/protocol/game'
import { refuse } from '#shared/refusals'
import { gameOf } from '../games/index'
import type { Night, Outcome } from '../night'
import type { Player } from '../people/player'
import { isRevealing, liveTable, seatedAt, viewOf, type LiveTable, type Table } from './table'

/** A juror's latest vote. The turn names the bid, so a raise leaves older votes unopened. */
export interface Ballot {
  readonly player: string
  readonly table: number
  readonly turn: number
  readonly says: Vote
}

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
  night: Night,
  table: LiveTable,
  ended: PublicView,
): Record<string, Vote> {
  if (gameOf(table.game).judge(ended).length === 0) return {}
  const cast = night.ballots.all().filter((ballot) => isCurrent(ballot, table))
  return Object.fromEntries(cast.map(({ player, says }) => [player, says]))
}
