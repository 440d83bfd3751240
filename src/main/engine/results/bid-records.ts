import type { BidRecord } from '#shared/protocol/game'
import type { ReadonlyNight } from '../night'
import type { Result } from '../records/results'
import type { GameLog } from '../records/tables'

type Records = Readonly<Record<string, BidRecord>>

/** A log is replaced when a reveal ends, so the bids in between cost nothing. */
const counted = new WeakMap<GameLog, Records>()

function count(players: readonly string[], games: readonly (Result | GameLog)[]): Records {
  const records = new Map(players.map((player) => [player, { truths: 0, bluffs: 0 }]))
  for (const { judged } of games.flatMap((game) => game.reveals)) {
    for (const { said, held } of judged) {
      const record = records.get(said.player)
      if (record) record[held ? 'truths' : 'bluffs']++
    }
  }
  return Object.fromEntries(records)
}

/** What tonight's finished reveals have proved about each player of this game. */
export function bidRecords(night: ReadonlyNight, log: GameLog): Records {
  const known = counted.get(log)
  if (known) return known
  const players = Object.keys(log.chart)
  const played = new Set(players.flatMap(night.find.resultsByPlayer))
  const records = count(players, [...played, log])
  counted.set(log, records)
  return records
}
