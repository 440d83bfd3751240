import * as v from 'valibot'
import { LANGUAGES } from './languages'
import { LIMITS } from './limits'
import { PACES, TURN_TIMERS } from './pace'
import { Plan } from './rounds/plan'
import type { Parsed } from './schema'

export const Title = v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.titleLength))

/** What the host can set with `configure`. All of it is remembered between nights. */
export const Preferences = v.object({
  pace: v.picklist(PACES),
  /** Null is the default: 30 seconds in a party, Rounds or a tournament, and otherwise none. */
  turnTimer: v.nullable(v.picklist(TURN_TIMERS)),
  hints: v.boolean(),
  rude: v.boolean(),
  reactions: v.boolean(),
  /** The TV's language. Null follows the laptop's. */
  language: v.nullable(v.picklist(LANGUAGES)),
  venue: v.boolean(),
  venueName: Title,
  /** The night of Rounds that staff last planned. */
  plan: Plan,
  /** The venue plays a knockout, and not Rounds. */
  knockout: v.boolean(),
  /** Whether the QR goes straight to HTTPS. Null is the default: only with `--cert`. */
  secureJoin: v.nullable(v.boolean()),
  /** The address in the join link. Null follows the best one. */
  address: v.nullable(v.pipe(v.string(), v.maxLength(255))),
  /** An empty password is an open network. */
  wifi: v.nullable(
    v.object({
      name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(32)),
      password: v.pipe(v.string(), v.maxLength(64)),
    }),
  ),
})

export type Preferences = Parsed<typeof Preferences>
