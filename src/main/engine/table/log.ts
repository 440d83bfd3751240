// A game's log: what its reveals have shown so far. Adding to it returns a new one.

import type { PublicView, Said } from '#shared/games/index'
import type { Chips, Seat } from '#shared/games/spec'
import { isRight } from '#shared/protocol/game'
import type { Judged } from '../games/game'
import type { ReadonlyNight } from '../night'
import type { Absence, Fixture } from '../records/results'
import type { GameLog, LiveTable } from '../records/tables'
import { NO_PREDICTIONS } from '../results/points'
import { withFeat } from './awards'
import { seatsAt } from './table'

export function openLog(seats: readonly Seat[], fixture: Fixture | null): GameLog {
  const chart = Object.fromEntries(seats.map(({ player, stake }) => [player, [stake]]))
  const feats = { honesty: {}, bluff: [], call: [] }
  const show = { lastBig: null, comments: [] }
  return { fixture, chart, exits: [], absences: {}, reveals: [], jury: {}, ...feats, ...show }
}

export function logOf(night: ReadonlyNight, table: LiveTable): GameLog {
  return night.logs.get(table.number) ?? openLog(seatsAt(table), null)
}

/** What a stand-in does for someone who is not there earns no award. */
export function logReveal(
  log: GameLog,
  { round, reveal }: Pick<PublicView, 'round' | 'reveal'>,
  judged: readonly Judged<Said>[],
): GameLog {
  const honesty = { ...log.honesty }
  let { bluff, call } = log
  judged.forEach(({ said, held, chance }, index) => {
    const caught = !held && index === judged.length - 1
    if (caught && reveal?.right && !log.absences[reveal.caller])
      call = withFeat(call, { player: reveal.caller, round, said, merit: chance })
    if (log.absences[said.player]) return
    const { truths, of } = honesty[said.player] ?? { truths: 0, of: 0 }
    honesty[said.player] = { truths: truths + Number(held), of: of + 1 }
    // Any bluff that got away beats any that was caught.
    const merit = Number(!caught) - chance
    if (!held) bluff = withFeat(bluff, { player: said.player, round, said, merit })
  })
  return { ...log, honesty, bluff, call, reveals: [...log.reveals, { round, reveal, judged }] }
}

/** Counts the envelopes that the reveal on show has opened. */
export function logPredictions(log: GameLog, table: LiveTable, held: boolean): GameLog {
  const jury = { ...log.jury }
  for (const [juror, says] of Object.entries(table.jury ?? {})) {
    const { votes = 0, rightVotes = 0 } = jury[juror] ?? {}
    jury[juror] = { votes: votes + 1, rightVotes: rightVotes + Number(isRight(says, held)) }
  }
  const predictions = { ...log.predictions }
  for (const [player, says] of Object.entries(table.predictions ?? {})) {
    const tally = predictions[player] ?? NO_PREDICTIONS
    const kind = !isRight(says, held) ? 'wrong' : held ? 'rightTrue' : 'rightBluff'
    predictions[player] = { ...tally, [kind]: tally[kind] + 1 }
  }
  return { ...log, jury, predictions }
}

/** The first reason given for a player stands. */
export function logAbsence(log: GameLog, players: readonly string[], why: Absence): GameLog {
  const missing = Object.fromEntries(players.map((player) => [player, why]))
  return { ...log, absences: { ...missing, ...log.absences } }
}

export function logStakes(log: GameLog, seats: readonly Seat[]): GameLog {
  const chart = Object.entries(log.chart).map(([player, stakes]) => {
    const stake = seats.find((seat) => seat.player === player)?.stake ?? 0
    return [player, [...stakes, stake]] as const
  })
  return { ...log, chart: Object.fromEntries(chart) }
}

export function logChips(log: GameLog, chips: Chips): GameLog {
  return logStakes(
    log,
    Object.entries(chips).map(([player, stake]) => ({ player, stake })),
  )
}

export function logExits(log: GameLog, ...groups: (readonly string[])[]): GameLog {
  return { ...log, exits: [...log.exits, ...groups.filter((group) => group.length > 0)] }
}
