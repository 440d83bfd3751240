import * as v from 'valibot'
import type { Lineup } from '#shared/games/index'
import type { Match } from '#shared/protocol/tournament'
import type { Parsed } from '#shared/schema'
import {
  CELL_KEY,
  resultKey,
  SCHEMAS,
  Totals,
  type Event,
  type Fixture,
  type Model,
  type Result,
  type Snapshot,
} from '../../engine/index'

const OldPlayer = v.object({
  ...v.omit(SCHEMAS.players, ['joinedAt']).entries,
  standIn: v.boolean(),
})

/** Format 1 kept a game's best feat, and not each player's. */
const BestFeat = v.nullable(SCHEMAS.logs.entries.bluff.item)

/** Format 1's records, as they differ from today's. */
export const OLD_SCHEMAS = {
  room: v.object({
    ...v.omit(SCHEMAS.room, ['announcementId']).entries,
    startedAt: v.number(),
    hostDevice: v.nullable(v.string()),
    reclaims: v.array(v.omit(SCHEMAS.reclaims, ['request'])),
  }),
  tally: v.object({ ...SCHEMAS.tally.entries, games: v.number() }),
  tournament: v.omit(SCHEMAS.tournament.wrapped, ['event', 'held', 'withdrawn']),
  players: OldPlayer,
  departed: OldPlayer,
  devices: v.omit(SCHEMAS.devices, ['lapsed', 'address']),
  consoles: SCHEMAS.consoles,
  tables: SCHEMAS.tables,
  logs: v.object({
    ...v.omit(SCHEMAS.logs, ['fixture', 'absences', 'reveals', 'jury', 'lastBig', 'comments'])
      .entries,
    bluff: BestFeat,
    call: BestFeat,
  }),
  ballots: SCHEMAS.ballots,
  scores: v.object({ ...Totals.entries, tournamentPlace: v.nullable(v.number()) }),
}

type Old<Name extends keyof typeof OLD_SCHEMAS> = Parsed<(typeof OLD_SCHEMAS)[Name]>
type OldNight = { [Name in keyof typeof OLD_SCHEMAS]?: Record<string, Old<Name>> }

function mapValues<T, Mapped>(
  records: Record<string, T> = {},
  map: (record: T, key: string) => Mapped,
): Record<string, Mapped> {
  return Object.fromEntries(Object.entries(records).map(([key, record]) => [key, map(record, key)]))
}

/** Brings a night in progress to format 2. It draws no ids, so a second run gives the same night. */
export function migrateNight(old: OldNight, savedAt: number): Snapshot {
  const { consoles, tables, ballots } = old
  if (!old.room?.value) return {}
  const { startedAt, hostDevice, reclaims, ...room } = old.room.value
  const { events, results, fixtures } = eventsOf(old, old.room.value)
  const player = (record: Old<'players'>): Model['players'] => ({
    ...record,
    joinedAt: startedAt,
    standIn: record.standIn ? 'until-move' : null,
  })
  const event = events.at(-1)?.id ?? room.night

  return {
    consoles,
    tables,
    ballots,
    room: { [CELL_KEY]: { ...room, announcementId: room.announcement ? room.night : '' } },
    rights: { [CELL_KEY]: { device: hostDevice, away: false, withheld: false } },
    activity: { [CELL_KEY]: { at: savedAt } },
    tally: { [CELL_KEY]: { faces: old.tally?.value?.faces ?? [0, 0, 0, 0, 0, 0] } },
    tournament: mapValues(old.tournament, (tournament) => ({
      ...withdraw(tournament, Object.keys(old.departed ?? {})),
      event,
      held: false,
    })),
    players: mapValues(old.players, player),
    departed: mapValues(old.departed, (record) => ({ ...player(record), why: 'left' as const })),
    devices: mapValues(old.devices, (device) => ({ ...device, lapsed: false, address: '' })),
    reclaims: Object.fromEntries(
      reclaims.map((asked, index) => [asked.device, { ...asked, request: 100 + index }]),
    ),
    logs: mapValues(old.logs, (log, number) => {
      const table = tables?.[number]
      const leaving = table?.over === false ? table.leaving : []
      const unbeaten = leaving.filter((id) => !log.exits.flat().includes(id))
      const absences = Object.fromEntries(unbeaten.map((id) => [id, 'left' as const]))
      return {
        ...log,
        fixture: fixtures.get(Number(number)) ?? null,
        absences,
        reveals: [],
        jury: {},
        bluff: log.bluff ? [log.bluff] : [],
        call: log.call ? [log.call] : [],
        lastBig: null,
        comments: [],
      }
    }),
    events: Object.fromEntries(events.map((each) => [each.id, each])),
    results: Object.fromEntries(results.map((result) => [resultKey(result), result])),
  }
}

/** Format 1 left a table's winner through after they had gone. */
function withdraw(
  tournament: Old<'tournament'>,
  gone: string[],
): Old<'tournament'> & { withdrawn: string[] } {
  const { stage, heats } = tournament
  if (stage === 'over') return { ...tournament, withdrawn: [] }
  const heat = (heats.at(-1) ?? []).map((match) =>
    gone.includes(match.winner ?? '') ? { ...match, winner: null } : match,
  )
  return { ...tournament, heats: [...heats.slice(0, -1), heat], withdrawn: gone }
}

interface Events {
  readonly events: Event[]
  readonly results: Result[]
  /** Of the games in play, by table. */
  readonly fixtures: Map<number, Fixture>
}

/**
 * Format 1 kept one running score. A tournament in progress gets its results back from its
 * bracket, and the rest of that score is carried by the night's first event.
 */
function eventsOf(old: OldNight, { night, startedAt }: Old<'room'>): Events {
  const tournament = old.tournament?.value
  const running = tournament && tournament.stage !== 'over' ? tournament : null
  const scores = Object.values(old.scores ?? {})
  const crowned = scores.some(({ tournamentPlace }) => tournamentPlace !== null)
  const blank = { state: 'running', startedAt, begun: 0, champions: [], disqualified: [] } as const
  const events: Event[] = []
  const results: Result[] = []
  const fixtures = new Map<number, Fixture>()

  // The league already holds a crowned tournament, under the night's id.
  const id = crowned ? `${night}-next` : night
  let begun = 0
  running?.heats.forEach((matches, index) => {
    for (const match of matches.filter(({ stage }) => stage !== 'seating')) {
      const fixture = { event: id, number: begun++, heat: index + 1 }
      if (match.stage === 'playing') fixtures.set(match.table, fixture)
      else results.push(resultOf(match, fixture, running.lineup))
    }
  })
  if (!tournament && old.tables?.[1]?.over === false)
    fixtures.set(1, { event: id, number: begun++, heat: null })

  const played = results.filter(({ ending }) => ending === 'won')
  const carried = {
    games: Math.max(0, (old.tally?.value?.games ?? 0) - played.length),
    totals: scores.map(({ tournamentPlace, ...totals }) => ({
      ...totalsWithout(totals, played),
      place:
        tournamentPlace ??
        (crowned && totals.games > 0 ? placeBelowEntrants(totals, scores) : null),
    })),
  }
  if (crowned) {
    const champions = carried.totals.filter(({ place }) => place === 1).map((it) => it.player)
    events.push({ ...blank, id: night, kind: 'knockout', state: 'finished', champions, carried })
  }
  // Those who are still in have played no friendly, so any other game of theirs was a casual one.
  const stillIn = running?.heats
    .at(-1)
    ?.flatMap((it) => (it.stage === 'done' ? (it.winner ?? []) : it.players))
  const warmUp =
    !crowned && carried.totals.some((it) => it.games > 0 && stillIn?.includes(it.player))
  if (warmUp) events.push({ ...blank, id: `${night}-casual`, kind: 'casual', carried })
  if (running || begun > 0 || (!crowned && scores.length > 0)) {
    const kind = running ? 'knockout' : 'casual'
    events.push({ ...blank, id, kind, begun, carried: crowned || warmUp ? null : carried })
  }
  return { events, results, fixtures }
}

/** Someone who was moved away in mid-game is still in `places`, and no longer in `players`. */
function resultOf(match: Match, fixture: Fixture, lineup: Lineup): Result {
  const { players, places, winner, endedAt } = match
  const bye = places.flat().length === 1
  return {
    ...fixture,
    lineup,
    endedAt: endedAt ?? 0,
    ending: winner === null ? 'void' : bye ? 'bye' : 'won',
    seats: places.flatMap((group, index) =>
      group.map((player) => ({
        player,
        outcome: !players.includes(player) ? 'left' : bye ? 'walkover' : 'played',
        place: players.includes(player) ? places.slice(0, index).flat().length + 1 : null,
        outlasted: places.slice(index + 1).flat().length,
      })),
    ),
    jury: {},
    reveals: [],
    awards: [],
  }
}

/** Format 1 placed those who missed the tournament below all who were in it, by their points. */
function placeBelowEntrants({ points, wins }: Totals, scores: readonly Old<'scores'>[]): number {
  const isAbove = (rival: Old<'scores'>): boolean =>
    rival.tournamentPlace !== null || (rival.points - points || rival.wins - wins) > 0
  return scores.filter(isAbove).length + 1
}

/** What is left of a player's totals without these results. */
function totalsWithout(totals: Totals, results: readonly Result[]): Totals {
  const seats = results.flatMap(({ seats }) => seats.filter((it) => it.player === totals.player))
  return {
    ...totals,
    games: totals.games - seats.length,
    wins: totals.wins - seats.filter(({ place }) => place === 1).length,
    points: totals.points - seats.reduce((sum, { outlasted }) => sum + outlasted, 0),
  }
}
