import * as v from 'valibot'
import { chips } from '#shared/games/fields'
import { EVENT_KINDS } from '#shared/protocol/room'
import { flag, id, ids, text, time, whole, type Parsed } from '#shared/schema'
import { Lineup, Reveal, Said, View } from './games'

/** A juror's opened votes. */
const JuryScore = v.object({ votes: whole, rightVotes: whole })

/** A player's opened predictions. */
const PredictionTally = v.object({ rightTrue: whole, rightBluff: whole, wrong: whole })
export type PredictionTally = Parsed<typeof PredictionTally>

export const Totals = v.object({
  player: id,
  games: whole,
  wins: whole,
  /** One for each rival outlasted. */
  points: whole,
  ...JuryScore.entries,
})
export type Totals = Parsed<typeof Totals>

const Team = v.object({ name: text, members: ids })

/** One run of a format, such as a tournament. One ends before the next begins. */
export const Event = v.object({
  id,
  kind: v.picklist(EVENT_KINDS),
  state: v.picklist(['running', 'finished', 'abandoned']),
  startedAt: time,
  /** How many games have begun. */
  begun: whole,
  /** Empty unless it is finished. There can be a tie. */
  champions: ids,
  /** Removed, and so without a place. A knockout lists only those who were still in. */
  disqualified: ids,
  /** Set at the first bell of Rounds. */
  teams: v.optional(v.array(Team)),
  /** Staff's changes to totals, oldest first. One is undone by another, and no result is touched. */
  corrections: v.optional(v.array(v.object({ player: id, points: whole, reason: text, at: time }))),
  /** It never reaches the league, and goes when the room is cleared. */
  rehearsal: v.optional(flag),
  /** What storage format 1 knew of a night in progress: totals, and places if it was decided. */
  carried: v.nullable(
    v.object({
      games: whole,
      totals: v.array(v.object({ ...Totals.entries, place: v.nullable(whole) })),
    }),
  ),
})
export type Event = Parsed<typeof Event>

/** Where a game belongs. A friendly game belongs nowhere, and has no result. */
export const Fixture = v.object({
  event: id,
  /** Its turn among the event's games, from 0, in the order in which they began. */
  number: whole,
  /** The heat, the round, or the game of a party that its rings share, from 1. Null in casual play. */
  heat: v.nullable(whole),
})
export type Fixture = Parsed<typeof Fixture>

/** Why a seat has no place in a game. */
export const Absence = v.picklist(['absent', 'left', 'removed'])
export type Absence = Parsed<typeof Absence>

const SeatResult = v.object({
  player: id,
  /** A walkover is a win before any round was settled. */
  outcome: v.picklist(['played', 'walkover', ...Absence.options]),
  /** Null for an absence, and for everyone in a game that nobody won. */
  place: v.nullable(whole),
  /** Rivals who came, and went out first. */
  outlasted: whole,
})
export type SeatResult = Parsed<typeof SeatResult>

/** A round's ending, as the whole table saw it. */
const PastReveal = v.object({
  round: whole,
  reveal: v.nullable(Reveal),
  judged: v.array(v.object({ said: Said, held: flag, chance: v.number() })),
})

const Award = v.variant('kind', [
  v.object({
    kind: v.picklist(['boldest-bluff', 'sharpest-call']),
    player: id,
    round: whole,
    said: Said,
  }),
  v.object({ kind: v.literal('most-trustworthy'), player: id, truths: whole, of: whole }),
])

/** A reveal that is worth seeing again. A higher `merit` is more remarkable. */
export const Moment = v.object({ merit: v.number(), view: View })
export type Moment = Parsed<typeof Moment>

const Score = v.object({
  final: flag,
  chips,
  /** Table points, not doubled. An absence earns 0. */
  points: v.record(id, whole),
  moments: v.array(Moment),
})

/** How one game ended. It is written once, and holds only what was public. */
export const Result = v.object({
  ...Fixture.entries,
  lineup: Lineup,
  endedAt: time,
  /** `stopped` is won on the host's End, `bye` was never dealt, and `void` counts for nothing. */
  ending: v.picklist(['won', 'stopped', 'bye', 'void']),
  seats: v.array(SeatResult),
  jury: v.record(id, JuryScore),
  predictions: v.optional(v.record(id, PredictionTally)),
  /** Only a scored game has one. */
  score: v.optional(Score),
  reveals: v.array(PastReveal),
  awards: v.array(Award),
})
export type Result = Parsed<typeof Result>

export function resultKey({ event, number }: Pick<Fixture, 'event' | 'number'>): string {
  return `${event}/${number}`
}
