import { BEST_NIGHTS } from '#shared/protocol/league'
import { FORMAT_CELLS, FORMATS, type NightWithFormats } from './formats/index'
import { EMPTY_TALLY, freshRoom } from './hosting'
import type { Ledger } from './ledger'
import type { Night } from './night'
import { UNCLAIMED } from './people/rights'
import { randomId } from './random'
import { COLLECTIONS } from './records/index'
import type { Model } from './schemas'
import { freshSettings } from './settings'

export function openNight(
  ledger: Ledger<Model>,
  given: Pick<Night, 'online' | 'random' | 'secrets' | 'now' | 'playTime'>,
): NightWithFormats {
  const { random, now } = given
  const settings = ledger.cell('settings', freshSettings(random))
  const seasons = [{ id: randomId(random), name: '', startedAt: now(), best: BEST_NIGHTS }]
  const stored = {
    settings,
    league: ledger.cell('league', { seasons, deletions: 0 }),
    room: ledger.cell('room', freshRoom(random, 0)),
    rights: ledger.cell('rights', UNCLAIMED),
    activity: ledger.cell('activity', { at: now() }),
    stopwatch: ledger.cell('stopwatch', { reading: 0 }),
    tally: ledger.cell('tally', EMPTY_TALLY),
    ...openEach(FORMAT_CELLS, (name) => ledger.cell(name, null)),
    ...openEach(COLLECTIONS, ledger.collection),
  }
  const night: NightWithFormats = {
    ...given,
    ...stored,
    find: {
      peopleByReading: stored.people.index(({ readings }) => readings),
      entriesByNight: stored.entries.index(({ night }) => [night]),
      appearancesByPerson: stored.appearances.index(({ person }) => [person]),
      appearancesByPhone: stored.appearances.index(({ phones }) => phones),
      linksByPerson: stored.links.index(({ person }) => (person ? [person] : [])),
      botsByTable: stored.players.index(({ level, table }) => (level ? [String(table)] : [])),
      playersByTable: stored.players.index(({ table }) => (table ? [String(table)] : [])),
      playersByDraw: stored.players.index(({ drawn }) => (drawn ? [String(drawn)] : [])),
      devicesByToken: stored.devices.index(({ token, retired }) => [token, ...retired]),
      resultsByPlayer: stored.results.index(({ seats }) => seats.map(({ player }) => player)),
      resultsByEvent: stored.results.index(({ event }) => [event]),
    },
    format(kind) {
      const found = formats.find((each) => (kind ? each.kind === kind : each.format.stage()))
      if (!found) throw new Error(`No format for ${kind ?? 'the room'}`)
      return found.format
    },
  }
  const formats = FORMATS.map(({ kind, open }) => ({ kind, format: open(night) }))
  return night
}

function openEach<Name extends keyof Model>(
  schemas: Record<Name, unknown>,
  open: (name: Name) => unknown,
): Pick<NightWithFormats, Name> {
  const opened = (Object.keys(schemas) as Name[]).map((name) => [name, open(name)])
  return Object.fromEntries(opened) as Pick<NightWithFormats, Name>
}
