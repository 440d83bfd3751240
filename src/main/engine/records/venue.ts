import * as v from 'valibot'
import type { Parsed } from '#shared/schema'
import { Appearance, League, LeagueEntry, Person } from './league'
import { Settings } from './room'

/** What a venue takes to another laptop. The host key and the port stay with this one. */
export const Venue = v.object({
  settings: v.omit(Settings, ['hostKey', 'port', 'dismissed']),
  seasons: League.entries.seasons,
  people: v.array(Person),
  entries: v.array(LeagueEntry),
  appearances: v.array(Appearance),
})
export type Venue = Parsed<typeof Venue>
