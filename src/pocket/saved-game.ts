import * as v from 'valibot'
import { SCHEMAS, type CollectionName, type Engine, type Snapshot } from '#main/engine/index'

export const SAVED_GAME = 'rattlecup.pocket.game'
/** Where a saved game that cannot be read is put, so that saving the next does not destroy it. */
export const SET_ASIDE = 'rattlecup.pocket.unread'

const FORMAT = 2

/** Pocket keeps no league. */
const LEFT_OUT: readonly CollectionName[] = ['league', 'people', 'entries', 'appearances', 'links']

const Records = v.object(
  Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, schema]) => [
      name,
      v.optional(v.record(v.string(), schema)),
    ]),
  ),
)
const SavedGame = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), records: Records }),
)

/** The night as it is stored. `tab` makes one tab's text differ from any other's. */
export function writeSavedGame(engine: Engine, tab: number): string {
  const records = engine.snapshot((collection) => !LEFT_OUT.includes(collection))
  return JSON.stringify({ format: FORMAT, tab, records })
}

/** Null if it is damaged, or of a later format. */
export function readSavedGame(text: string): Snapshot | null {
  const { success, output } = v.safeParse(SavedGame, text)
  return success ? (output.records as Snapshot) : null
}
