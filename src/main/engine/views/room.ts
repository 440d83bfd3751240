import type {
  HostDesk,
  JoinInfo,
  NightSummary,
  Notice,
  PlayerView,
  RoomMessage,
} from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import type { Night } from '../night'
import { hasHostRights } from '../people/devices'
import { isCrowd, isVenue, type Player } from '../people/player'
import { lineupsOf, preferencesOf, turnTimerOf } from '../settings'
import { EMPTY_TALLY, standingsOf } from '../standings'
import { currentHeat } from '../tournament/tournament'
import { playerView, rosterFor } from './roster'
import { tablesOf } from './table'

export type Viewer =
  | { readonly role: 'phone'; readonly device: string }
  | { readonly role: 'screen' | 'host' | 'console' }

/** What the room message tells that the engine does not know. */
export interface Surroundings {
  readonly join: JoinInfo
  readonly logo: string | null
  readonly notices: readonly Notice[]
  /** When check-in closes or the break ends. */
  readonly until: number | null
}

export function mayHost(night: Night, viewer: Viewer): boolean {
  return viewer.role === 'phone' ? hasHostRights(night, viewer.device) : viewer.role !== 'screen'
}

/** Views of the room as it stands now. What viewers have in common is worked out once. */
export function roomViews(night: Night, around: Surroundings): (viewer: Viewer) => RoomMessage {
  const room = night.room.value
  const { code, lineup } = night.settings.value
  const { venueName, pace, hints, rude, language } = preferencesOf(night)
  const lineups = lineupsOf(night)
  const standings = once(() => standingsOf(night))
  const queued = once(() => night.players.all().filter((player) => player.queued).length)
  const seen = new Map<string, PlayerView>()

  function show(player: Player): PlayerView {
    const view = seen.get(player.id) ?? playerView(night, player)
    seen.set(player.id, view)
    return view
  }

  // In a crowd, every reveal anywhere would change every phone's summary, so phones get theirs at the end.
  function summary(device: string | null, yours: readonly string[]): NightSummary {
    if (device === null || !isCrowd(night)) return { ...night.tally.value, standings: standings() }
    if (night.tournament.value?.stage !== 'over') return { ...EMPTY_TALLY, standings: [] }
    return {
      ...night.tally.value,
      standings: standings().filter(({ player }) => yours.includes(player)),
    }
  }

  function tournament(device: string | null): TournamentView | null {
    if (!night.tournament.value) return null
    const { champion, lineup, tableSize, stage, heats, final, finishBy } = night.tournament.value
    const own = device === null ? null : tablesOf(night, device)
    return {
      champion,
      lineup,
      tableSize,
      stage,
      heat: heats.length,
      final,
      until: around.until,
      finishBy,
      queued: queued(),
      heats: own ? [currentHeat(night).filter((match) => own.includes(match.table))] : heats,
    }
  }

  function desk(): HostDesk {
    return {
      preferences: preferencesOf(night),
      savedRules: night.settings.value.savedRules,
      notices: around.notices,
      consoles: night.consoles
        .all()
        .map(({ id, pin, confirmed }) => ({ id, pin, confirmed, online: night.online.has(id) })),
      removed: night.tournament.value ? night.departed.all().map(show) : [],
    }
  }

  return (viewer) => {
    const device = viewer.role === 'phone' ? viewer.device : null
    const hosting = mayHost(night, viewer)
    const guest = device !== null && !hosting
    const yours = night.devices.get(device ?? '')?.players ?? []
    const { players, others } = rosterFor(night, device)
    return {
      type: 'room',
      code,
      night: room.night,
      players: players.map(show),
      others: others.map(show),
      tournament: tournament(device),
      lineup,
      lineups,
      venue: isVenue(night),
      venueName,
      logo: around.logo,
      announcement: room.announcement,
      locked: room.locked,
      paused: room.paused,
      pace,
      turnTimer: turnTimerOf(night),
      hints,
      rude,
      language,
      seating: room.seating,
      reclaims: room.reclaims
        .filter((each) => !guest || each.device === device)
        .map(({ player }) => player),
      reclaimed: room.reclaimed,
      summary: summary(device, yours),
      yours,
      join: guest ? null : around.join,
      desk: hosting ? desk() : null,
    }
  }
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined
  return () => (value ??= compute())
}
