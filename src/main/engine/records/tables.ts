import * as v from 'valibot'
import { OCCASIONS } from '#shared/commentary'
import type { PublicView } from '#shared/games/index'
import { flag, id, ids, whole, type Parsed } from '#shared/schema'
import { gameOf } from '../games/index'
import { GameId, Said } from './games'
import { Absence, Fixture, Moment, Result } from './results'

const Vote = v.picklist(['true', 'bluff'])
const chart = v.record(id, v.array(whole))
const anyTable = { number: whole, game: GameId, turn: whole }

/** What a scored game keeps beside its chips. Times are by the night's stopwatch. */
const Scoring = v.object({
  final: flag,
  startedAt: v.number(),
  /** Seated since the start, and yet to bid or announce. */
  unheard: ids,
  /** Those whose latest move was a stand-in's. */
  covered: ids,
  /** When each guest was away. A spell that goes on has no `to`. */
  spells: v.array(v.object({ player: id, from: v.number(), to: v.nullable(v.number()) })),
  /** Latecomers, who enter at the next hand. */
  joining: v.optional(ids),
  /** The reveal on show began as the last. */
  closing: flag,
})
export type Scoring = Parsed<typeof Scoring>

const LiveTable = v.object({
  ...anyTable,
  over: v.literal(false),
  /** The game's own state. It holds the hidden dice. */
  state: v.custom<object>(Boolean),
  /** The turn at which the active player came on turn, since a turn can be several actions. */
  turnBegan: whole,
  /** The turn timer ran out, so a stand-in makes this one move. */
  timedOut: flag,
  /** Their seats go when the round ends. */
  leaving: ids,
  /** Moved to another phone after rolling, so their hands stay hidden until the round ends. */
  sealed: ids,
  /** The votes on the challenged bid, during a reveal. */
  jury: v.nullable(v.record(id, Vote)),
  /** The same, with the predictions of those who are still in. */
  predictions: v.nullish(v.record(id, Vote)),
  scoring: v.optional(Scoring),
})
export type LiveTable = Parsed<typeof LiveTable>

/** Holds only what was public, so no hidden die outlives its game. */
const FinishedTable = v.object({
  ...anyTable,
  over: v.literal(true),
  view: v.custom<PublicView>(Boolean),
  winner: v.nullable(id),
  points: v.optional(v.record(id, whole)),
  story: v.object({
    places: v.array(ids),
    chart,
    awards: Result.entries.awards,
    stopped: v.optional(flag),
  }),
})

/** The game checks its own part, and leaves it as it was stored. */
export const Table = v.pipe(
  v.variant('over', [LiveTable, FinishedTable]),
  v.check((table) => {
    const { state, view } = gameOf(table.game).schemas
    return table.over ? v.is(view, table.view) : v.is(state, table.state)
  }),
)
export type Table = Parsed<typeof Table>

/** A bluff, or a challenge that caught one. A higher `merit` is more remarkable. */
const Feat = v.object({ player: id, round: whole, said: Said, merit: v.number() })
export type Feat = Parsed<typeof Feat>

const Comment = v.object({
  round: whole,
  occasion: v.picklist(OCCASIONS),
  line: whole,
  player: id,
  rival: id,
})

/** What a game's reveals have shown so far. */
export const GameLog = v.object({
  /** Null for a friendly game. */
  fixture: v.nullable(Fixture),
  chart,
  /** Who has gone, first out first. */
  exits: v.array(ids),
  absences: v.record(id, Absence),
  reveals: Result.entries.reveals,
  jury: Result.entries.jury,
  predictions: Result.entries.predictions,
  /** A scored game's best so far. */
  moments: v.optional(v.array(Moment)),
  honesty: v.record(id, v.object({ truths: whole, of: whole })),
  /** Each player's best so far. */
  bluff: v.array(Feat),
  call: v.array(Feat),
  /** The last round that ended in a big reveal. */
  lastBig: v.nullable(whole),
  comments: v.array(Comment),
})
export type GameLog = Parsed<typeof GameLog>

/** A player's latest prediction. The turn names the bid, so a raise leaves older ones unopened. */
export const Ballot = v.object({ player: id, table: whole, turn: whole, says: Vote })
