import * as v from 'valibot'
import { flag, id, ids, text, texts, time, whole, type Parsed } from '#shared/schema'
import { Preferences } from '#shared/settings'
import { Lineup } from './games'
import { Ticket } from './people'

/** What outlasts a night. */
export const Settings = v.object({
  preferences: Preferences,
  code: v.pipe(text, v.regex(/^[A-Z]{4}$/)),
  hostKey: v.pipe(text, v.minLength(16)),
  /** The port last listened on, which open phones will try again. */
  port: v.nullable(v.pipe(whole, v.minValue(1), v.maxValue(65535))),
  lineup: Lineup,
  /** The other games as they were last picked, so that switching games loses no house rules. */
  setAside: v.array(Lineup),
  savedRules: v.array(v.intersect([Lineup, v.object({ name: text })])),
  /** Names that the host has let past the filter. */
  allowedNames: texts,
  /** Damaged files that the host has been told of. */
  dismissed: texts,
})
export type Settings = Parsed<typeof Settings>

export const Room = v.object({
  night: id,
  locked: flag,
  paused: flag,
  announcement: v.nullable(text),
  announcementId: id,
  seating: v.nullable(ids),
  reclaimed: v.nullable(v.object({ player: id, at: time })),
  consoleTicket: v.nullable(Ticket),
  /** The highest turn of any table cleared away, so that turns only ever rise. */
  lastTurn: whole,
})
export type Room = Parsed<typeof Room>

/** How often each face has been revealed tonight. */
export const FaceTally = v.object({ faces: v.array(whole) })

/** When someone last joined, left or played, to within a minute. */
export const Activity = v.object({ at: time })

/** The last saved reading of the night's stopwatch, in milliseconds. */
export const Stopwatch = v.object({ reading: v.number() })
