import * as v from 'valibot'
import { flag, id, ids, text, texts, time, whole, type Parsed } from '#shared/schema'
import { Look } from './people'
import { Event } from './results'

/** Without `best` it began in storage format 1, and keeps that format's points. */
const Season = v.object({ id, name: text, startedAt: time, best: v.optional(whole) })

export const League = v.object({
  /** Oldest first. */
  seasons: v.pipe(v.array(Season), v.nonEmpty()),
  /** How many people have been deleted. Storage drops its old copies when this rises. */
  deletions: whole,
})

/** `readings` are of every name that they answer to. */
export const Person = v.object({ id, name: text, readings: texts })
export type Person = Parsed<typeof Person>

/** How a guest's total in Rounds was made up. Null is a round, or a final, that they did not play. */
const Scorecard = v.object({
  rounds: v.array(v.nullable(whole)),
  /** Doubled. */
  final: v.nullable(whole),
  corrected: whole,
})
export type Scorecard = Parsed<typeof Scorecard>

const Line = v.object({ player: id, place: whole, points: whole, games: whole, wins: whole })

/** One event in the league. Its lines are never edited: appearances say whose they are. */
export const LeagueEntry = v.object({
  /** The event's. */
  id,
  night: id,
  season: id,
  /** Null for a whole night from storage format 1. */
  kind: v.nullable(Event.entries.kind),
  finished: flag,
  /** When the night's first game began. */
  startedAt: time,
  games: whole,
  /** Each guest's final line, best first, with the points that it earned then. */
  lines: v.array(v.object({ ...Line.entries, card: v.optional(Scorecard) })),
  /** Best first, with the league points that each earned. */
  teams: v.optional(
    v.array(v.object({ name: text, members: ids, place: whole, score: whole, points: whole })),
  ),
  /** How often one guest caught another's bluff. */
  catches: v.optional(v.array(v.object({ player: id, liar: id, times: whole }))),
})
export type LeagueEntry = Parsed<typeof LeagueEntry>

/** Says that one night's player was this person. */
export const Appearance = v.object({
  night: id,
  player: id,
  person: id,
  /** Hashes of their phone's tokens. Empty if only their name was recognised. */
  phones: texts,
  /** Whether they were added on someone else's phone. */
  borrowed: flag,
  look: v.optional(Look),
})
export type Appearance = Parsed<typeof Appearance>

export function appearanceKey({ night, player }: Pick<Appearance, 'night' | 'player'>): string {
  return `${night}/${player}`
}

/** Which person one of tonight's guests is, and on whose word. */
export const PersonLink = v.object({
  player: id,
  /** Null for someone whom the league does not know yet. */
  person: v.nullable(id),
  /**
   * `name` is a guess that the guest is asked about. `first` made the person, and `deleted` keeps
   * a person whom the host deleted from coming back tonight.
   */
  by: v.picklist(['phone', 'name', 'guest', 'host', 'first', 'deleted']),
  /** Namesakes whom the guest says they are not. */
  denied: ids,
  /** The phone that this link was made on, after another has taken up the name of a guest who left. */
  madeOn: v.optional(id),
})
export type PersonLink = Parsed<typeof PersonLink>
