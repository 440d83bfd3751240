import type { Match } from '#shared/protocol/tournament'
import { refuse, type Outcome } from '#shared/refusals'
import { playersOf } from '../../people/player'
import { nextFixture, resultsOf, writeResult } from '../../results/event'
import { deal } from '../../table/dealing'
import { stopWaitingFor } from '../../table/finishing'
import { currentHeat, matchAt, patchMatch, type KnockoutNight } from './tournament'

export function startTable(night: KnockoutNight, table: number): Outcome {
  const tournament = night.tournament.value
  const match = matchAt(night, table)
  if (!tournament) return refuse('no-tournament')
  if (match?.stage !== 'seating') return refuse('table-not-seating')
  if (tournament.final && match.players.length === 0) return refuse('too-few')
  night.tournament.patch({ held: false })
  if (match.players.length < 2) return closeUndealt(night, match, match.players[0] ?? null)
  const fixture = nextFixture(night, tournament.event, tournament.heats.length)
  deal(night, table, tournament.lineup, playersOf(night, match.players), fixture)
  return patchMatch(night, table, { stage: 'playing', startedAt: night.now() })
}

/** Ends a table of under two, as a walkover or as nothing. */
function closeUndealt(
  night: KnockoutNight,
  { table, players }: Match,
  winner: string | null,
): void {
  const tournament = night.tournament.value
  if (!tournament) return
  const now = night.now()
  stopWaitingFor(night, players)
  writeResult(night, {
    ...nextFixture(night, tournament.event, tournament.heats.length),
    lineup: tournament.lineup,
    endedAt: now,
    ending: winner ? 'bye' : 'void',
    seats: players.map((player) =>
      winner
        ? { player, outcome: 'walkover', place: 1, outlasted: 0 }
        : { player, outcome: 'absent', place: null, outlasted: 0 },
    ),
    jury: {},
    reveals: [],
    awards: [],
  })
  const places = winner ? [[winner]] : []
  patchMatch(night, table, { stage: 'done', startedAt: now, endedAt: now, places, winner })
}

function checkedIn(night: KnockoutNight, { players }: Match): number {
  return playersOf(night, players).filter((player) => !player.called).length
}

/** Someone who has never been seen may not pass those who played. In the only heat, nobody has. */
function mayWalkOver(night: KnockoutNight, match: Match): boolean {
  const tournament = night.tournament.value
  if (!tournament || checkedIn(night, match) === match.players.length) return true
  if (tournament.final && tournament.heats.length === 1) return true
  return resultsOf(night, tournament.event).some(({ seats }) =>
    seats.some(({ player, outcome }) => outcome === 'played' && match.players.includes(player)),
  )
}

export function closeCheckIn(night: KnockoutNight): void {
  for (const match of currentHeat(night)) {
    if (match.stage !== 'seating') continue
    const deserted = checkedIn(night, match) === 0
    if (deserted && night.tournament.value?.final) night.tournament.patch({ held: true })
    else if (deserted && match.players.length < 2) closeUndealt(night, match, null)
    else startTable(night, match.table)
  }
}

/** Starts a table that is ready, and notes the result of one that is over. */
export function advanceMatch(night: KnockoutNight, match: Match): void {
  const { table: number, stage, players } = match
  if (stage === 'seating') {
    const { final, held } = night.tournament.value ?? {}
    // With nobody left, whoever the host reinstates first must not be crowned at once.
    if (final && players.length === 0) return night.tournament.patch({ held: true })
    const ready =
      players.length < 2
        ? !held && mayWalkOver(night, match)
        : checkedIn(night, match) === players.length
    if (ready) startTable(night, number)
    return
  }
  const table = stage === 'playing' ? night.tables.get(number) : undefined
  if (!table?.over) return
  const { winner, story } = table
  patchMatch(night, number, { stage: 'done', endedAt: night.now(), places: story.places, winner })
}
