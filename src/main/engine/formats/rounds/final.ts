import { refuse, type Outcome } from '#shared/refusals'
import { idsOf, isAway } from '../../people/player'
import { shuffled } from '../../random'
import type { Player } from '../../records/people'
import { nextFixture } from '../../results/event'
import { callTo } from '../../table/calling'
import { removeTables } from '../../table/finishing'
import { dealScored } from '../../table/scored'
import { HOME_TABLE } from '../../table/table'
import { finalRing } from '../timed'
import type { Rounds, RoundsNight } from './rounds'
import { isInstant, lineupOf } from './schedule'
import { scoreboardOf } from './scoreboard'
import { stopCalling } from './seating'

/** Best first. Lots settle a tie, and those that were drawn at the call stand. */
function seeded(night: RoundsNight, rounds: Rounds, players: readonly Player[]): Player[] {
  const { lineOf, lines } = scoreboardOf(night, rounds)
  const placeOf = ({ id }: Player): number => lineOf.get(id)?.place ?? lines.length + 1
  return shuffled(players, night.random).sort(
    (a, b) => placeOf(a) - placeOf(b) || (b.drawn ?? 0) - (a.drawn ?? 0),
  )
}

/** Those who have a place, or everyone if under two have. */
function contenders(night: RoundsNight, rounds: Rounds): Player[] {
  const { lineOf } = scoreboardOf(night, rounds)
  const placed = night.players.all().filter(({ id }) => lineOf.has(id))
  return seeded(night, rounds, placed.length < 2 ? night.players.all() : placed)
}

export function finalists(night: RoundsNight): Player[] {
  return night.find.playersByDraw(HOME_TABLE)
}

/** Everyone else watches the final's table, and predicts. Whoever missed the last round is away. */
export function callFinal(night: RoundsNight, rounds: Rounds): void {
  for (const player of night.players.all()) stopCalling(night, player, HOME_TABLE)
  seedFinal(night, rounds)
}

/** A final that has been called does not shrink. */
function seatsIn(night: RoundsNight, rounds: Rounds): number {
  return Math.max(scoreboardOf(night, rounds).finalSeats, finalists(night).length)
}

/** Keeps the call in step with the standings, as guests go, come back or are corrected. */
export function seedFinal(night: RoundsNight, rounds: Rounds): void {
  const best = contenders(night, rounds).slice(0, seatsIn(night, rounds))
  for (const { id } of finalists(night).filter((player) => !best.includes(player)))
    night.players.patch(id, { drawn: undefined, called: false })
  for (const player of best.filter(({ drawn }) => !drawn)) {
    night.players.patch(player.id, { drawn: HOME_TABLE })
    callTo(night, player, HOME_TABLE)
  }
}

export function checkedInFinalists(night: RoundsNight): Player[] {
  return finalists(night).filter((it) => !isAway(isInstant(night) ? { ...it, called: false } : it))
}

/** The next in the standings replaces any no-show. */
export function dealFinal(night: RoundsNight, rounds: Rounds): Outcome {
  const reserves = contenders(night, rounds).filter((player) => !player.drawn && !isAway(player))
  const players = [...checkedInFinalists(night), ...reserves].slice(0, seatsIn(night, rounds))
  if (players.length < 2) return refuse('too-few')

  const ring = finalRing(idsOf(seeded(night, rounds, players)))
  for (const { id } of night.players.all())
    night.players.patch(id, { drawn: undefined, finishedAt: undefined, called: false })
  removeTables(night, night.tables.all())
  const fixture = nextFixture(night, rounds.event, rounds.scored + 1)
  const lineup = lineupOf(rounds, ring.length)
  return dealScored(night, HOME_TABLE, { lineup, ring, fixture, final: true })
}
