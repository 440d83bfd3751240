// Staff move a guest to another table: in the draw, or in a round that has begun.

import { LIMITS } from '#shared/limits'
import { refuse, type Outcome } from '#shared/refusals'
import { isAway, withPhoneMates } from '../../people/player'
import type { Player } from '../../records/people'
import { callTo } from '../../table/calling'
import { joinLate } from '../../table/latecomers'
import { isInPlay, liveTable } from '../../table/table'
import { isMidRound, isSeating, type Rounds, type RoundsNight } from './rounds'

/** Whoever shares their phone goes with them. Chips at the table that they leave are lost. */
export function move(night: RoundsNight, rounds: Rounds, player: Player, number: number): Outcome {
  const going = withPhoneMates(night, player)
  if (isSeating(rounds)) return redraw(night, going, number)
  if (rounds.final) return refuse('final-running')
  if (!isMidRound(rounds) || !liveTable(night, number)) return refuse('no-such-table')
  if (player.table === number && !player.finishedAt) return undefined
  if (rounds.closed) return refuse('move-late')
  if (night.find.playersByTable(number).length + going.length > LIMITS.table)
    return refuse('table-full')
  for (const each of going) {
    const playing = isInPlay(night, each) && !isAway(each)
    callTo(night, each, number)
    night.players.patch(each.id, { finishedAt: undefined, standIn: null })
    const table = liveTable(night, number)
    if (!playing || !table) continue
    // They have given up a seat, so the new one does not hang on a second check-in.
    night.players.patch(each.id, { called: false })
    joinLate(night, table, each.id, true)
  }
  return undefined
}

function redraw(night: RoundsNight, going: readonly Player[], drawn: number): Outcome {
  const there = night.find.playersByDraw(drawn)
  if (there.length === 0) return refuse('no-such-table')
  if (new Set([...there, ...going]).size > LIMITS.table) return refuse('table-full')
  for (const player of going.filter((each) => each.drawn !== drawn)) {
    night.players.patch(player.id, { drawn, standIn: null })
    if (!isInPlay(night, player)) callTo(night, player, drawn)
  }
  return undefined
}
