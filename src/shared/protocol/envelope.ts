import * as v from 'valibot'

/** What any message to the hub may carry beside `id`, `type` and its own fields. */
export const Envelope = v.object({
  /** Asks for a `ClockReading` in the `ok`. */
  clock: v.optional(v.boolean()),
  /** Once the hub's `elapsed` has passed this, the command is refused as `expired`. */
  expires: v.optional(v.number()),
  /** Lets a long reply about the league come as `part` messages, so that a slow line never seems silent. */
  parts: v.optional(v.boolean()),
})

export type EnvelopeFields = v.InferOutput<typeof Envelope>

export interface ClockReading {
  /** The time of day, in which views give their times. */
  readonly now: number
  /** Milliseconds that only ever rise. They start afresh when the hub does. */
  readonly elapsed: number
}

/** The laptop's time of day has jumped. Views with corrected times follow. */
export interface ClockMessage extends ClockReading {
  readonly type: 'clock'
}

/** Joined up to the `last`, the texts are one reply. Nothing comes between them. */
export interface PartMessage {
  readonly type: 'part'
  readonly text: string
  readonly last: boolean
}
