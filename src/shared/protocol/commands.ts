import * as v from 'valibot'
import { AnyAction } from '../games/actions'
import { GAME_IDS } from '../games/index'
import { LEVELS } from '../levels'
import { LIMITS } from '../limits'
import { CALLS, COLOURS, EMBLEMS, RUDE_CALLS } from '../looks'
import { REACTIONS } from '../reactions'
import { Terms, wholeFrom } from '../rounds/plan'
import { ROUND_COUNT } from '../rounds/timetable'
import { Preferences, Title } from '../settings'
import { PARTY_MINUTES } from './event'
import type {
  LeagueView,
  NightResult,
  OwnRecord,
  PersonHeading,
  PersonView,
  SeasonBoard,
} from './league'
import type { Arrival } from './room'
import type { Circle, CircleKind } from './rounds'

const word = v.pipe(v.string(), v.maxLength(200))
const player = word
const on = v.boolean()
const table = v.pipe(v.number(), v.integer())
const ballot = v.object({ player, turn: v.number(), says: v.picklist(['true', 'bluff']) })
const game = v.picklist(GAME_IDS)
const title = v.pipe(Title, v.nonEmpty())
/** The closing time, in milliseconds since the epoch. */
const finishBy = v.nullable(v.pipe(v.number(), v.safeInteger()))
/** Whether a tournament that is cut short goes into the league. It earns no title either way. */
const count = v.optional(v.boolean())
const terms = v.partial(Terms).entries
const line = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(most))
const best = wholeFrom(1, LIMITS.bestNights)
const lineup = {
  game,
  preset: v.optional(word),
  rules: v.optional(v.record(word, v.union([word, v.number(), v.boolean()]))),
}

export const Hello = v.variant('role', [
  v.object({
    role: v.literal('phone'),
    room: v.nullish(word, ''),
    token: v.nullish(word),
    /** The one-time code from `secure`, which moves a device to HTTPS. */
    ticket: v.nullish(word),
  }),
  v.object({ role: v.literal('screen'), room: word }),
  v.object({ role: v.literal('host'), key: word }),
  v.object({ role: v.literal('console'), token: v.nullish(word), ticket: v.nullish(word) }),
])

/** From a phone, for a player that it holds. */
const PLAYER_COMMANDS = {
  act: v.object({ player, turn: v.number(), action: AnyAction }),
  /** The cup is being shaken. Send it at most three times a second. */
  rattle: v.object({ player }),
  dress: v.object({
    player,
    colour: v.optional(v.picklist(COLOURS)),
    emblem: v.optional(v.picklist(EMBLEMS)),
    call: v.optional(v.picklist([...CALLS, ...RUDE_CALLS])),
  }),
  /** A prediction from the jury: those who are out or watching. */
  vote: ballot,
  predict: ballot,
  react: v.object({ player, reaction: v.picklist(REACTIONS) }),
  /** "I am next round the table", while the host arranges seats by tapping. */
  tap: v.object({ player }),
  /** "I am here": checks in at the table that they were called to, and dismisses a stand-in. */
  'check-in': v.object({ player }),
  /** Joins or leaves the queue for a friendly game. */
  friendly: v.object({ player, on }),
  /** Seats the queue at a free table. */
  'start-friendly': v.object({ player }),
  leave: v.object({ player }),
  /** Says whether this player is the person in `room.known`. A "no" also undoes a "yes". */
  identify: v.object({ player, person: word, same: v.boolean() }),
  record: v.object({ player }),
  /** Deletes their person. Only a phone that was theirs on an earlier night may. */
  'forget-me': v.object({ player }),
}

/** From a phone, for a player that it holds, or from a host for anyone. A null name leaves. */
const CIRCLE_COMMANDS = {
  /** Joins the team of that name, or founds it. */
  team: v.object({ player, name: v.nullable(word) }),
  /** The same for a staying group, with everyone who shares their phone. */
  group: v.object({ player, name: v.nullable(word) }),
}

/** From any phone. */
const PHONE_COMMANDS = {
  join: v.object({ name: v.string() }),
  /** Asks the host for the seat of a player who is offline. */
  reclaim: v.object({ name: v.string() }),
  'withdraw-reclaim': v.object({}),
  secure: v.object({}),
  /** Lists the teams and staying groups. */
  circles: v.object({}),
}

/** From the laptop, a confirmed console, or a phone with host rights. */
export const HOST_COMMANDS = {
  configure: v.partial(Preferences),
  /** Shows a game and its rules in the lobby, without starting it. */
  pick: v.object(lineup),
  'save-rules': v.object({ ...lineup, name: title }),
  'forget-rules': v.object({ game, name: title }),
  start: v.object(lineup),
  party: v.object({
    minutes: v.pipe(v.number(), v.minValue(PARTY_MINUTES.least), v.maxValue(PARTY_MINUTES.most)),
  }),
  /** Makes a party a quarter of an hour longer. */
  'add-time': v.object({}),
  'end-event': v.object({ how: v.picklist(['final', 'crown', 'abandon']) }),
  pause: v.object({ on }),
  /** With no table, this and `end` mean every ring of a party, and otherwise table 1. */
  skip: v.object({ table: v.optional(table) }),
  /** Ends a game with no winner. An event's is scored as it stands. */
  end: v.object({ table: v.optional(table) }),
  /** Clears finished tables, and a finished event, away. */
  lobby: v.object({}),

  'add-bot': v.object({ level: v.picklist(LEVELS) }),
  remove: v.object({ player }),
  /** Says when and from where each guest joined, to choose whom `remove-many` takes. */
  arrivals: v.object({}),
  /** Players who have already gone are passed over. */
  'remove-many': v.object({ players: v.pipe(v.array(player), v.maxLength(LIMITS.night)) }),
  /** The name filter does not judge the host's choice. */
  rename: v.object({ player, name: v.string() }),
  /** Lets guests use a name that the filter refuses, tonight and later. */
  'allow-name': v.object({ name: v.string() }),
  reorder: v.object({ players: v.array(player) }),
  /** Starts or finishes seating by tapping. */
  seating: v.object({ on }),
  'stand-in': v.object({ player, on }),
  /** Answers the `reclaim` with that number, or else the oldest for this seat. */
  approve: v.object({ player, allow: v.boolean(), request: v.optional(v.number()) }),
  /** Gives host rights to this player's phone, or takes them back. */
  'pass-host': v.object({ player: v.nullable(player) }),
  lock: v.object({ on }),
  /** Shuts out phones with no player, and watching screens other than those in `keep`. */
  'change-code': v.object({ keep: v.optional(v.array(v.number())) }),
  'new-night': v.object({ count }),
  'dismiss-notice': v.object({ file: word }),

  /** With `startAt`, guests can gather until then, and the first draw waits for it. */
  rounds: v.object({ ...terms, finishBy: v.optional(finishBy), startAt: v.optional(finishBy) }),
  /** Plays those terms through in a few minutes, with computer guests and no record. */
  rehearse: v.object(terms),
  /** Ends the wait before the first draw, a round or the final. */
  'start-round': v.object({}),
  /** Makes the gap that is running, or else the next, longer. */
  'lengthen-gap': v.object({ minutes: wholeFrom(1, LIMITS.gapMinutes) }),
  /** Adds or drops rounds, so that there are this many before the final. */
  'set-rounds': v.object({ rounds: wholeFrom(1, ROUND_COUNT.most) }),
  /** Adds points to a player's total, or takes them away. The reason is shown to the room. */
  correct: v.object({
    player,
    points: v.pipe(wholeFrom(-LIMITS.correction, LIMITS.correction), v.notValue(0)),
    reason: line(LIMITS.reasonLength),
  }),
  /** Keeps a table on the public screen until its game ends. */
  feature: v.object({ table: v.nullable(table) }),
  'hand-over': v.object({ code: word, on }),

  tournament: v.object({
    ...lineup,
    tableSize: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(LIMITS.table)),
    finishBy: v.optional(finishBy),
  }),
  /** Moves the closing time, or lifts it. */
  'finish-by': v.object({ finishBy }),
  'start-table': v.object({ table }),
  /** Cuts the break short. */
  'next-heat': v.object({}),
  'end-tournament': v.object({ count }),
  /** To a table that is still seating, or in Rounds to one that is not past half-time. */
  move: v.object({ player, table }),
  /** Undoes a removal, or puts a knocked-out player back into the tournament. */
  reinstate: v.object({ player }),
  /** Shown on every screen until it is replaced. An empty text takes it down. */
  announce: v.object({
    text: v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.announcementLength)),
  }),
}

/** From the laptop or a confirmed console, never from a guest's phone. */
export const STAFF_COMMANDS = {
  /** The current season unless another is named. */
  league: v.object({ season: v.optional(word) }),
  'league-night': v.object({ night: word }),
  'new-season': v.object({ name: title, best: v.optional(best) }),
  /** How many of each person's nights count in the current season. */
  'count-best': v.object({ best }),
  /** Takes one entry of `nights` out of the league. */
  'delete-night': v.object({ night: word }),
  /** People of any season whose name holds this text. */
  'find-people': v.object({ text: Title }),
  person: v.object({ person: word }),
  'rename-person': v.object({ person: word, name: v.string() }),
  /** Gives these entries of `nights` to a new person. */
  'split-person': v.object({
    person: word,
    nights: v.pipe(v.array(word), v.nonEmpty()),
    name: v.string(),
  }),
  'merge-people': v.object({ keep: word, merge: word }),
  'delete-person': v.object({ person: word }),
  /** Deletes the person whom this guest is taken for. */
  'forget-player': v.object({ player }),
  export: v.object({
    sheet: v.picklist(['results', 'standings', 'rounds', 'teams']),
    season: v.optional(word),
    /** Limits any sheet but the standings to one night. */
    night: v.optional(word),
    /** Such as `de-DE`. It chooses the separator and the language of the headings. */
    locale: v.optional(word),
  }),
  /** A message. A picture is sent to `POST /slides`. */
  'add-slide': v.object({ text: line(LIMITS.slideLength) }),
  'remove-slide': v.object({ slide: word }),
}

/** From the holder of the host key alone. */
export const LAPTOP_COMMANDS = {
  'console-link': v.object({}),
  'confirm-console': v.object({ console: word }),
  'revoke-console': v.object({ console: word }),
}

/** From the laptop or a watching screen. */
const DISPLAY_COMMANDS = {
  /** Plays the sound here and not on the laptop, or gives it back. */
  'take-sound': v.object({ on }),
  board: v.object({}),
}

/** Each row says who may send a command, and what it carries. */
export const COMMANDS = {
  ...sentBy('anyone', { ping: v.object({}) }),
  ...sentBy('player', PLAYER_COMMANDS),
  ...sentBy('player-or-host', CIRCLE_COMMANDS),
  ...sentBy('phone', PHONE_COMMANDS),
  ...sentBy('display', DISPLAY_COMMANDS),
  ...sentBy('host', HOST_COMMANDS),
  ...sentBy('staff', STAFF_COMMANDS),
  ...sentBy('laptop', LAPTOP_COMMANDS),
}

function sentBy<const From, Schemas extends object>(
  from: From,
  schemas: Schemas,
): { [Type in keyof Schemas]: { from: From; fields: Schemas[Type] } } {
  const rows = Object.entries(schemas).map(([type, fields]) => [type, { from, fields }])
  return Object.fromEntries(rows)
}

export type CommandType = keyof typeof COMMANDS

/** These only read the league. The hub answers them a slice at a time. */
export const QUERIES = [
  'league',
  'league-night',
  'find-people',
  'person',
  'record',
  'board',
  'export',
] as const
export type QueryType = (typeof QUERIES)[number]

/** The commands that the engine runs, each as one step. */
export type StepType = Exclude<CommandType, QueryType | HubType>
type HubType = 'ping' | 'rattle' | 'react' | 'take-sound' | 'add-slide' | 'remove-slide'

type Schema<Type extends CommandType> = (typeof COMMANDS)[Type]['fields']

/** A command's fields once it has been validated. */
export type Fields<Type extends CommandType> = v.InferOutput<Schema<Type>>

/** A command that has been validated. */
export type Request<Type extends CommandType = CommandType> = {
  [Each in Type]: { readonly type: Each; readonly fields: Fields<Each> }
}[Type]

interface Answers {
  join: { readonly player: string }
  'add-bot': { readonly player: string }
  reclaim: { readonly player: string; readonly request: number }
  /** Oldest first. */
  arrivals: { readonly arrivals: readonly Arrival[] }
  /** Good once, for ten minutes, in a `hello` over HTTPS. */
  secure: { readonly ticket: string }
  'console-link': { readonly url: string }
  circles: Readonly<Record<CircleKind, readonly Circle[]>>
  league: { readonly league: LeagueView }
  board: { readonly board: SeasonBoard }
  'league-night': { readonly results: readonly NightResult[] }
  /** At most `LIMITS.peopleFound`, latest to play first. `more` is how many were left out. */
  'find-people': { readonly people: readonly PersonHeading[]; readonly more: number }
  person: { readonly person: PersonView }
  /** Null for a guest whom the league does not know. */
  record: { readonly record: OwnRecord | null }
  'split-person': { readonly person: string }
  export: { readonly filename: string; readonly csv: string }
}

/** What a command's `ok` carries. */
export type Answer<Type extends CommandType> = Type extends keyof Answers ? Answers[Type] : object

/** A command as a client sends it, less its `id`. */
export type Command<Type extends CommandType = CommandType> = {
  [Each in Type]: { readonly type: Each } & Sendable<v.InferInput<Schema<Each>>>
}[Type]

type Sendable<Input> = { readonly [Key in keyof Input]: Key extends 'rules' ? object : Input[Key] }

export type HelloFields = v.InferOutput<typeof Hello>
export type HelloCommand = { readonly type: 'hello'; readonly version: 1 } & v.InferInput<
  typeof Hello
>
