import type { TeamStanding } from '#shared/protocol/rounds'
import type { Scorecard } from '../../records/league'
import type { Event, Result, SeatResult } from '../../records/results'
import { AVERAGE_POINTS, balanceOf, NO_PREDICTIONS, predictionsIn } from '../../results/points'
import { ranked } from '../../results/ranking'
import { byScore, FINAL_WEIGHT, sum } from '../timed'

export interface RoundsLine {
  readonly player: string
  readonly place: number
  readonly points: number
  readonly card: Scorecard
}

interface Seat extends Pick<SeatResult, 'outcome'> {
  readonly points: number
  readonly chips: number
}

/** Those who finished the final come first, then those who left it, then everyone else. */
function tierOf(final: Seat | undefined): number {
  return final ? Number(final.outcome === 'left') : 2
}

/** Each player's seats by round, from 1, with the final's as 0. */
function seatsIn(results: readonly Result[]): Map<string, Map<number, Seat>> {
  const byPlayer = new Map<string, Map<number, Seat>>()
  for (const { heat, seats, score } of [...results].sort((a, b) => a.endedAt - b.endedAt)) {
    if (!score) continue
    for (const { player, outcome } of seats) {
      const own = byPlayer.get(player) ?? new Map<number, Seat>()
      const round = score.final ? 0 : (heat ?? 0)
      // Someone who changed tables is scored at the last that they played at.
      if (outcome !== 'played' && own.has(round)) continue
      const seat = { outcome, points: score.points[player] ?? 0, chips: score.chips[player] ?? 0 }
      byPlayer.set(player, own.set(round, seat))
    }
  }
  return byPlayer
}

function roundsScored(results: readonly Result[]): number {
  return Math.max(0, ...results.map(({ heat, score }) => (score && !score.final ? (heat ?? 0) : 0)))
}

/** Everyone who has been dealt in or corrected, and not removed, best first. */
export function roundsStandings(event: Event, results: readonly Result[]): RoundsLine[] {
  const length = roundsScored(results)
  const predictions = predictionsIn(results)
  const byPlayer = seatsIn(results)
  for (const { player } of event.corrections ?? [])
    byPlayer.set(player, byPlayer.get(player) ?? new Map())
  const lines = [...byPlayer]
    .filter(([player]) => !event.disqualified.includes(player))
    .map(([player, seats]) => {
      const final = seats.get(0)
      const corrections = event.corrections?.filter((each) => each.player === player) ?? []
      const card = {
        rounds: Array.from({ length }, (_, index) => seats.get(index + 1)?.points ?? null),
        final: final ? FINAL_WEIGHT * final.points : null,
        corrected: sum(corrections.map(({ points }) => points)),
      }
      const tiebreaks = [
        final?.chips ?? 0,
        sum([...seats.values()].map(({ chips }) => chips)),
        balanceOf(predictions.get(player) ?? NO_PREDICTIONS),
      ]
      const points = beforeFinal(card) + (card.final ?? 0)
      return { player, card, points, tiebreaks, tier: tierOf(final) }
    })
  return ranked(lines, (a, b) => a.tier - b.tier || byScore(a, b))
}

function beforeFinal({ rounds, corrected }: Scorecard): number {
  return sum(rounds.map((points) => points ?? 0)) + corrected
}

/** 100 for average table points, with a spread that is the same for a team of any size. */
export function teamScore(points: number, members: number, rounds: number): number {
  const seats = members * rounds
  return Math.round(100 + (10 * (points - AVERAGE_POINTS * seats)) / Math.sqrt(seats))
}

/** The best member's place breaks a tie. */
export function teamStandings({ teams = [] }: Event, lines: readonly RoundsLine[]): TeamStanding[] {
  const rounds = lines[0]?.card.rounds.length ?? 0
  if (rounds === 0) return []
  const byPlayer = new Map(lines.map((line) => [line.player, line]))
  const scored = teams.map(({ name, members }) => {
    const own = members.flatMap((player) => byPlayer.get(player) ?? [])
    const score = teamScore(sum(own.map(({ card }) => beforeFinal(card))), members.length, rounds)
    return { name, members, score, best: Math.min(lines.length + 1, ...own.map((it) => it.place)) }
  })
  return ranked(scored, (a, b) => b.score - a.score || a.best - b.best).map(
    ({ best, ...team }) => team,
  )
}
