import { LINES, OCCASIONS, type Comment } from '#shared/commentary'
import { specOf } from '#shared/games/index'
import { gameOf } from '../games/index'
import type { GameLog, LiveTable } from '../records/tables'
import { duelHighlights, stakeHighlights } from './highlights'
import { playingAt, ringAt, viewOf } from './table'

/**
 * Adds a line on the round that `ended` shows, if it was notable and the round before had none.
 * No line comes twice in a game, and none names someone who has left.
 */
export function logComment(log: GameLog, ended: LiveTable, next: LiveTable): GameLog {
  const view = viewOf(ended)
  const { round, reveal } = view
  if (!reveal || commentOn(log, round - 1)) return log

  const judged = log.reveals.flatMap((past) => past.judged)
  const highlights = {
    ...gameOf(ended.game).highlights(view, judged),
    ...duelHighlights(log, round, Object.values(ended.jury ?? {})),
    ...(!ended.scoring && stakeHighlights(log, reveal.losers)),
  }
  const duel = [reveal.caller, specOf(ended.game).standing(view)?.player]
  const isHere = (player: string): boolean => ringAt(next).includes(player) && !log.absences[player]

  for (const occasion of OCCASIONS) {
    const player = highlights[occasion]
    const pair = occasion === 'final-two' ? playingAt(next) : duel
    const rival = pair.find((each) => each !== player)
    if (!player || !rival || ![player, rival].every(isHere)) continue
    const fresh = LINES.filter((line) =>
      log.comments.every((past) => past.occasion !== occasion || past.line !== line),
    )
    // The turn stands in for a die, so that the next game begins with other lines.
    const line = fresh[ended.turn % fresh.length]
    if (!line) continue
    return { ...log, comments: [...log.comments, { round, occasion, line, player, rival }] }
  }
  return log
}

export function commentOn(log: GameLog | undefined, round: number): Comment | null {
  const last = log?.comments.at(-1)
  if (last?.round !== round) return null
  const { occasion, line, player, rival } = last
  return { occasion, line, player, rival }
}
