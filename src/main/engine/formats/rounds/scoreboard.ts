// The standings as the room sees them: a round counts once its last table has ended.

import type { TeamStanding } from '#shared/protocol/rounds'
import type { ReadonlyNight } from '../../night'
import type { Event, Result } from '../../records/results'
import { catchCounts } from '../../results/catches'
import { resultsOf } from '../../results/event'
import { withoutWinner } from '../../results/ranking'
import type { Rounds } from './rounds'
import { roundsStandings, teamStandings, type RoundsLine } from './standings'

/** The final is smaller when few have scored. */
const [FINALISTS, FINALISTS_OF_FEW, FEW] = [6, 4, 12]

export interface Scoreboard {
  readonly results: readonly Result[]
  readonly lines: readonly RoundsLine[]
  readonly lineOf: ReadonlyMap<string, RoundsLine>
  readonly finalSeats: number
  readonly teams: readonly TeamStanding[]
  /** Each player's right challenges. */
  readonly caught: ReadonlyMap<string, number>
}

/** Every phone's view asks for it, and it changes only with the event's record or the round. */
const kept = new WeakMap<Event, { readonly upTo: number; readonly board: Scoreboard }>()

export function scoreboardOf(night: ReadonlyNight, rounds: Rounds): Scoreboard {
  const event = night.events.get(rounds.event)
  if (!event) throw new Error('Rounds has lost its event')
  const upTo = rounds.stage === 'over' ? Infinity : rounds.scored
  const known = kept.get(event)
  if (known?.upTo === upTo) return known.board

  const results = resultsOf(night, event.id).filter(({ heat }) => (heat ?? 0) <= upTo)
  const placed = roundsStandings(event, results)
  const abandoned = event.state === 'abandoned'
  const lines = abandoned ? withoutWinner(placed) : placed
  const teams = teamStandings(event, lines)
  const lineOf = new Map(lines.map((line) => [line.player, line]))
  const scorers = lines.filter(({ card }) => card.rounds.some(Boolean)).length
  const finalSeats = scorers < FEW ? FINALISTS_OF_FEW : FINALISTS
  const board = {
    results,
    lines,
    lineOf,
    finalSeats,
    teams: abandoned ? withoutWinner(teams) : teams,
    caught: catchCounts(results),
  }
  kept.set(event, { upTo, board })
  return board
}
