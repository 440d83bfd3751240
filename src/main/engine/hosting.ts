import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { isRefusal, refuse, type Refusal } from '#shared/refusals'
import { recordNight } from './league/recording'
import { freshRoom, type Night, type Outcome } from './night'
import { forgetDeparted } from './people/leaving'
import { finishTapping } from './people/seating'
import { pickLineup } from './settings'
import { EMPTY_TALLY } from './standings'
import { clearTables } from './table/finishing'
import { abandon, adjudicate } from './table/interruptions'
import { deal, endReveal } from './table/rounds'
import { HOME_TABLE, isRevealing, liveTable } from './table/table'
import { openTournament } from './tournament/heats'
import { isRunning, matchAt } from './tournament/tournament'

export function isPlaying(night: Night): boolean {
  return isRunning(night) || night.tables.all().some((table) => !table.over)
}

function readyRoom(night: Night): Refusal | undefined {
  if (isPlaying(night)) return refuse('game-running')
  if (night.players.size < 2) return refuse('too-few')
  if (night.tournament.value) clearRoom(night)
  if (night.room.value.seating) finishTapping(night)
  night.room.patch({ paused: false })
  return undefined
}

export function startGame(night: Night, fields: Fields<'start'>): Outcome {
  const refusal = readyRoom(night)
  if (refusal) return refusal
  if (night.players.size > LIMITS.table) return refuse('table-full')
  const lineup = pickLineup(night, fields)
  if (isRefusal(lineup)) return lineup
  deal(night, HOME_TABLE, lineup, night.players.all())
  return forgetDeparted(night)
}

export function startTournament(night: Night, fields: Fields<'tournament'>): Outcome {
  return readyRoom(night) ?? openTournament(night, fields)
}

export function skipReveal(night: Night, number: number): Outcome {
  const table = liveTable(night, number)
  return table && isRevealing(table) ? endReveal(night, table) : refuse('no-reveal')
}

export function endGame(night: Night, number: number): Outcome {
  const table = liveTable(night, number)
  if (!table) return refuse('no-game')
  if (!night.tournament.value) night.room.patch({ paused: false })
  return matchAt(night, number)?.stage === 'playing'
    ? adjudicate(night, table)
    : abandon(night, table)
}

export function backToLobby(night: Night): Outcome {
  return isPlaying(night) ? refuse('game-running') : clearRoom(night)
}

export function endTournament(night: Night): Outcome {
  return night.tournament.value ? clearRoom(night) : refuse('no-tournament')
}

function clearRoom(night: Night): void {
  clearTables(
    night,
    night.tables.all().map((table) => table.number),
  )
  for (const { id } of night.players.all())
    night.players.patch(id, { table: null, called: false, queued: false })
  night.tournament.set(null)
  night.ballots.clear()
  night.room.patch({ paused: false })
  forgetDeparted(night)
}

/** The results go to the league. Settings, the room code and consoles stay. */
export function newNight(night: Night): void {
  recordNight(night)
  clearRoom(night)
  for (const shelf of [night.players, night.departed, night.devices, night.scores]) shelf.clear()
  night.tally.set(EMPTY_TALLY)
  night.room.set(freshRoom(night.random, night.now(), night.room.value.lastTurn))
}
