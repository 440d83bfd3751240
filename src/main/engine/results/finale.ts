// An event's awards and best moments, told from the reveals that its results keep.

import type { GameId } from '#shared/games/index'
import type { EventAward, Finale, Moment } from '#shared/protocol/event'
import { gameOf } from '../games/index'
import { wireView } from '../games/wire'
import type { Result } from '../records/results'
import { handOut, shortlists } from '../table/awards'
import { logReveal, openLog } from '../table/log'
import { MOMENTS } from '../table/moments'
import { balanceOf, predictionsIn } from './points'

/** Nothing goes to anyone outside `placed`, or shows one of them in a duel. */
export function finaleOf(results: readonly Result[], placed: readonly string[]): Finale {
  const scored = results.filter(({ score }) => score)
  const lists = [...featLists(scored), oracles(scored)]
  return {
    awards: handOut(lists.map((list) => list.filter(({ player }) => placed.includes(player)))),
    moments: bestMoments(scored, placed),
  }
}

function featLists(results: readonly Result[]): EventAward[][] {
  const games = new Map<object, GameId>()
  let log = openLog([], null)
  for (const { lineup, seats, reveals } of results) {
    const missing = seats.filter(({ place }) => place === null)
    const absences = Object.fromEntries(missing.map(({ player }) => [player, 'absent' as const]))
    for (const past of reveals) {
      for (const { said } of past.judged) games.set(said, lineup.game)
      log = logReveal({ ...log, absences, reveals: [] }, past, past.judged)
    }
  }
  return shortlists({ ...log, absences: {} }).map((list) =>
    list.flatMap((award): EventAward[] => {
      if (award.kind === 'most-trustworthy') return [award]
      const game = games.get(award.said)
      return game ? [{ ...award, game }] : []
    }),
  )
}

function oracles(results: readonly Result[]): EventAward[] {
  return [...predictionsIn(results)]
    .filter(([, tally]) => balanceOf(tally) > 0)
    .sort(([, a], [, b]) => balanceOf(b) - balanceOf(a) || a.wrong - b.wrong)
    .map(([player, { rightTrue, rightBluff, wrong }]) => {
      const right = rightTrue + rightBluff
      return { kind: 'oracle', player, right, of: right + wrong }
    })
}

/** Each has a different winner, as far as the night allows. */
function bestMoments(results: readonly Result[], placed: readonly string[]): Moment[] {
  const bestFirst = results
    .flatMap(({ lineup: { game }, heat, score }) =>
      (score?.moments ?? []).flatMap(({ merit, view }) => {
        const debt = gameOf(game).debt(view)
        if (!debt || !placed.includes(debt.from) || !placed.includes(debt.to)) return []
        const payment = { ...debt, forfeit: false }
        return { merit, moment: { game, number: heat ?? 1, public: wireView(game, view), payment } }
      }),
    )
    .sort((a, b) => b.merit - a.merit)
    .map(({ moment }) => moment)
  const firsts = bestFirst.filter(
    (moment) => moment === bestFirst.find(({ payment }) => payment.to === moment.payment.to),
  )
  return [...new Set([...firsts, ...bestFirst])]
    .slice(0, MOMENTS)
    .sort((a, b) => a.number - b.number || a.public.round - b.public.round)
}
