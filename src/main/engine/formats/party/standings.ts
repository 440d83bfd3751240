import { MISSED_GAME_POINTS, type EventStanding } from '#shared/protocol/event'
import type { Event, PredictionTally, Result } from '../../records/results'
import { balanceOf, predictionsIn, qualifies } from '../../results/points'
import { ranked } from '../../results/ranking'
import { byScore, FINAL_WEIGHT, sum } from '../timed'

const MOST_FROM_PREDICTIONS = 2

export type PartyLine = Pick<EventStanding, 'player' | 'place' | 'points' | 'gained'>

/** A game that has no result yet, and who is in it. */
export interface Unscored {
  readonly game: number
  readonly players: readonly string[]
}

interface Line extends Omit<PartyLine, 'place'> {
  /** What settles a tie, in order. */
  readonly tiebreaks: readonly number[]
  readonly final: 'finished' | 'left' | null
}

function predictionPoints(tally: PredictionTally | undefined): number {
  if (!tally || !qualifies(tally)) return 0
  return Math.max(0, Math.min(MOST_FROM_PREDICTIONS, balanceOf(tally)))
}

/** Everyone who has been dealt in and not removed, best first. */
export function partyStandings(
  event: Event,
  results: readonly Result[],
  unscored?: Unscored,
): PartyLine[] {
  const scored = results.filter(({ score }) => score)
  const latest = Math.max(0, ...scored.map(({ heat }) => heat ?? 0))
  const games = Array.from({ length: latest }, (_, index) => {
    const rings = scored.filter(({ heat }) => heat === index + 1)
    return { rings, predictions: predictionsIn(rings) }
  })

  function lineOf(player: string): Line {
    const seats = games.map(({ rings }) =>
      rings.flatMap(({ seats, score }) =>
        seats.filter((seat) => seat.player === player).map((seat) => ({ ...seat, score })),
      ),
    )
    const joined = unscored?.players.includes(player)
      ? unscored.game - 1
      : seats.findLastIndex(([seat]) => seat)
    const gains = games.map(({ predictions }, index) => {
      const [seat] = seats[index] ?? []
      const fromPredictions = predictionPoints(predictions.get(player))
      if (!seat?.score)
        return { table: index < joined ? MISSED_GAME_POINTS : 0, predictions: fromPredictions }
      const table = (seat.score.points[player] ?? 0) * (seat.score.final ? FINAL_WEIGHT : 1)
      return { table, predictions: seat.place === null ? 0 : fromPredictions }
    })
    const chipsIn = (seat: (typeof seats)[0][0]): number => seat.score?.chips[player] ?? 0
    const final = seats.flat().find(({ score }) => score?.final)
    const balances = games.flatMap(({ predictions }) => predictions.get(player) ?? [])
    return {
      player,
      points: sum(gains.map(({ table, predictions }) => table + predictions)),
      gained: gains.at(-1) ?? { table: 0, predictions: 0 },
      tiebreaks: [
        final ? chipsIn(final) : 0,
        sum(seats.flat().map(chipsIn)),
        sum(balances.map(balanceOf)),
      ],
      final: final ? (final.outcome === 'left' ? 'left' : 'finished') : null,
    }
  }

  const dealt = scored.flatMap(({ seats }) => seats.map(({ player }) => player))
  const lines = [...new Set([...dealt, ...(unscored?.players ?? [])])]
    .filter((player) => !event.disqualified.includes(player))
    .map(lineOf)
  return withLeaversBelow(lines).map(({ player, place, points, gained }) => {
    return { player, place, points, gained }
  })
}

/** Someone who left the final drops to just below the last who finished it. */
function withLeaversBelow(lines: readonly Line[]): (Line & { place: number })[] {
  const scored = ranked(lines, byScore)
  const floor = scored.findLast(({ final }) => final === 'finished')?.place ?? 0
  const dropped = ({ final, place }: (typeof scored)[0]): number =>
    final === 'left' ? Math.max(place, floor + 0.5) : place
  return ranked(scored, (a, b) => dropped(a) - dropped(b) || a.place - b.place)
}
