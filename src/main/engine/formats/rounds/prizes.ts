import type { Prize } from '#shared/protocol/rounds'
import { refuse, type Outcome } from '#shared/refusals'
import { idsOf } from '../../people/player'
import { randomWord, shuffled } from '../../random'
import type { Result } from '../../records/results'
import { balanceOf, NO_PREDICTIONS, predictionsIn, qualifies } from '../../results/points'
import type { Rounds, RoundsNight, Win } from './rounds'
import { scoreboardOf } from './scoreboard'

const BY_PLACE = ['first', 'second', 'third'] as const
/** None passes for another across a bar. */
const CODE_SIGNS = '34679ACEFHKMPRTWXY'
const CODE_LENGTH = 4

/** The best qualified balance in the final, then in the night. `watchers` come in the order of their lots. */
export function bestPredictor(
  results: readonly Result[],
  watchers: readonly string[],
): string | undefined {
  const finals = results.filter(({ score }) => score?.final)
  const finalists = finals.flatMap(({ seats }) => seats.map(({ player }) => player))
  const [inFinal, allNight] = [predictionsIn(finals), predictionsIn(results)]
  const lead = (tallies: typeof inFinal, a: string, b: string): number =>
    balanceOf(tallies.get(b) ?? NO_PREDICTIONS) - balanceOf(tallies.get(a) ?? NO_PREDICTIONS)
  return watchers
    .filter(
      (player) => !finalists.includes(player) && qualifies(inFinal.get(player) ?? NO_PREDICTIONS),
    )
    .sort((a, b) => lead(inFinal, a, b) || lead(allNight, a, b))[0]
}

/** Those who share a place each win its prize. */
export function winsOf(night: RoundsNight, rounds: Rounds): Win[] {
  const { lines, teams, results } = scoreboardOf(night, rounds)
  const watchers = night.players.all().filter(({ device }) => device || rounds.rehearsal)
  const side = bestPredictor(results, shuffled(idsOf(watchers), night.random))
  const codes = new Set<string>()

  function win(prize: Prize, players: readonly string[], team: string | null = null): Win {
    const known = codes.size
    while (codes.size === known) codes.add(randomWord(CODE_LENGTH, CODE_SIGNS, night.random))
    const code = rounds.terms.prizes[prize] ? ([...codes][known] ?? null) : null
    return { prize, players, team, code, handed: false }
  }

  return [
    ...lines.flatMap(({ place, player }) => {
      const prize = BY_PLACE[place - 1]
      return prize ? win(prize, [player]) : []
    }),
    ...teams
      .filter(({ place }) => place === 1)
      .map(({ members, name }) => win('team', members, name)),
    ...(side ? [win('side', [side])] : []),
  ]
}

export function handOver(night: RoundsNight, code: string, handed: boolean): Outcome {
  const wins = night.rounds.value?.wins ?? []
  if (!wins.some((win) => win.code === code)) return refuse('no-such-entry')
  return night.rounds.patch({
    wins: wins.map((win) => (win.code === code ? { ...win, handed } : win)),
  })
}
