// What can stand out in a round of any game, read from a log that already holds that round.

import { isRight, type Vote } from '#shared/protocol/game'
import type { Highlights } from '../games/game'
import { runOf } from '../games/runs'
import type { GameLog } from '../records/tables'
import { LONG_SHOT } from './tiers'

const SAFE_BET = 0.75
const RUN = 3
/** Rounds that a player must last untouched for their first loss to be news. */
const LONG_UNBEATEN = 6

/** A challenge, and how it went. */
interface Duel {
  readonly round: number
  readonly speaker: string
  readonly caller: string
  readonly winner: string
  readonly loser: string
  readonly held: boolean
  readonly chance: number
}

function duelsOf({ reveals }: GameLog): Duel[] {
  return reveals.flatMap(({ round, reveal, judged }) => {
    const last = judged.at(-1)
    if (!last || reveal?.call !== 'challenge') return []
    const { held, chance } = last
    const [speaker, caller] = [last.said.player, reveal.caller]
    const [winner, loser] = held ? [speaker, caller] : [caller, speaker]
    return [{ round, speaker, caller, winner, loser, held, chance }]
  })
}

export function duelHighlights(log: GameLog, round: number, votes: readonly Vote[]): Highlights {
  const duels = duelsOf(log)
  const duel = duels.at(-1)
  if (duel?.round !== round) return {}

  const { speaker, caller, winner, loser, held, chance } = duel
  const trials = duels.filter((each) => each.speaker === speaker)
  const calls = duels.filter((each) => each.caller === caller)
  const meetings = duels.filter((each) =>
    [each.winner, each.loser].every((player) => player === winner || player === loser),
  )
  const losses = runOf(log.reveals, ({ reveal }) => reveal?.losers.includes(loser) ?? false)
  const rightVotes = votes.filter((vote) => isRight(vote, held)).length
  const [started = 0, ...since] = log.chart[winner] ?? []
  return {
    'long-shot': held && chance < LONG_SHOT && speaker,
    unlucky: !held && chance > SAFE_BET && speaker,
    'losing-run': losses === RUN && loser,
    sharp: runOf(calls, (call) => !call.held) === RUN && caller,
    honest: trials.length === RUN && trials.every((trial) => trial.held) && speaker,
    'caught-again': runOf(trials, (trial) => !trial.held) > 1 && speaker,
    revenge: meetings.length === 2 && meetings[0]?.loser === winner && winner,
    rivals: meetings.length > RUN && winner,
    survivor: started > 1 && since.at(-1) === 1 && winner,
    'jury-right': votes.length > 1 && rightVotes === votes.length && winner,
    'jury-wrong': votes.length > 1 && rightVotes === 0 && winner,
  }
}

/** `losers` paid for the round by its rules, unlike someone who walked away. */
export function stakeHighlights({ chart, exits }: GameLog, losers: readonly string[]): Highlights {
  const [loser, another] = losers
  if (!loser || another) return {}
  const stakes = chart[loser] ?? []
  const left = stakes.at(-1)
  const playing = Object.keys(chart).filter((player) => chart[player]?.at(-1))
  const before = stakes.slice(0, -1)
  const untouched = before.length > LONG_UNBEATEN && new Set(before).size === 1
  return {
    'final-two': left === 0 && playing.length === 2 && playing[0],
    'first-out': left === 0 && exits.flat().length === 1 && loser,
    out: left === 0 && loser,
    'first-loss': untouched && left !== 0 && loser,
    'last-stake': left === 1 && loser,
  }
}
