import * as v from 'valibot'
import { LEVELS } from '#shared/levels'
import { CALLS, COLOURS, EMBLEMS, RUDE_CALLS } from '#shared/looks'
import { flag, id, ids, text, texts, time, whole, type Parsed } from '#shared/schema'

export const Look = v.object({
  colour: v.picklist(COLOURS),
  emblem: v.picklist(EMBLEMS),
  call: v.picklist([...CALLS, ...RUDE_CALLS]),
})

export const Player = v.object({
  id,
  name: text,
  /** How the name reads to a person. Two names that share a reading are the same name. */
  readings: texts,
  look: Look,
  /** Null for a guest. */
  level: v.nullable(v.picklist(LEVELS)),
  /** Null for a computer player. */
  device: v.nullable(id),
  /** Their position in the ring. */
  seat: whole,
  /** The table that they sit at or watch. */
  table: v.nullable(whole),
  joinedAt: time,
  /** A stand-in for a guest whose phone was there all along stays until they act. */
  standIn: v.nullable(v.picklist(['until-back', 'until-move'])),
  /** They ran out of time in a scored game, and have made no move since. */
  timedOut: v.optional(flag),
  /** Drawn at a table, and not yet checked in. */
  called: flag,
  /** Waiting for a friendly game. */
  queued: flag,
  /** Their table in a draw of Rounds that has yet to be dealt. They may still be playing at another. */
  drawn: v.optional(whole),
  /** Where they have just finished a round. Their phone shows its result until the next deal. */
  finishedAt: v.optional(whole),
  team: v.optional(text),
  /** Their staying group. */
  group: v.optional(text),
})
export type Player = Parsed<typeof Player>

export const Departed = v.object({ ...Player.entries, why: v.picklist(['left', 'removed']) })
export type Departed = Parsed<typeof Departed>

/** A one-time code. Like every token here, it is held as a hash. */
export const Ticket = v.object({ hash: text, expires: time })
export type Ticket = Parsed<typeof Ticket>

/** A phone. It outlasts the night, so that the league can know it again. */
export const Device = v.object({
  id,
  token: text,
  /** Tokens given up by moving to HTTPS. */
  retired: texts,
  /** The unknown token that it arrived with, which the league may remember. */
  former: v.nullable(text),
  ticket: v.nullable(Ticket),
  /** Its token no longer lets it in without the room code. */
  lapsed: flag,
  /** Where it last connected from. */
  address: text,
  players: ids,
})
export type Device = Parsed<typeof Device>

/** A member of staff's phone or tablet. It can do nothing until the laptop confirms its pin. */
export const Console = v.object({ id, token: text, pin: text, confirmed: flag })

/** A phone's request for the seat of a player who is offline. A phone makes one at a time. */
export const Reclaim = v.object({
  device: id,
  player: id,
  /** Shown on that phone and to the host, so that the right phone is approved. */
  request: whole,
})
export type Reclaim = Parsed<typeof Reclaim>

/** Which phone may host. A venue night suspends these rights, and does not end them. */
export const HostRights = v.object({
  device: v.nullable(id),
  /** That phone has been gone for a minute, so its rights are on loan until it is back. */
  away: flag,
  /** The host took them away on purpose, so they pass to nobody. */
  withheld: flag,
})
export type HostRights = Parsed<typeof HostRights>
