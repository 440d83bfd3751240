import type {
  HostDesk,
  JoinInfo,
  NightSummary,
  Notice,
  PlayerView,
  RoomMessage,
  ScreenView,
} from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import { knownAs } from '../league/links'
import type { Night } from '../night'
import { isCrowd, isVenue, type Player } from '../people/player'
import { hasHostRights } from '../people/rights'
import { lineupsOf, preferencesOf, rulesNameOf, turnTimerOf } from '../settings'
import { currentHeat } from '../tournament/tournament'
import { playerView, rosterFor } from './roster'
import { EMPTY_SUMMARY, summaryOf } from './summary'
import { tablesOf } from './table'

export type Viewer =
  | { readonly role: 'phone'; readonly device: string }
  | { readonly role: 'screen' | 'host' | 'console' }

/** What the room message tells that the engine does not know. */
export interface Surroundings {
  readonly join: JoinInfo
  readonly logo: string | null
  readonly notices: readonly Notice[]
  readonly screens: readonly ScreenView[]
  /** When check-in closes or the break ends. */
  readonly until: number | null
}

export function mayHost(night: Night, viewer: Viewer): boolean {
  return viewer.role === 'phone' ? hasHostRights(night, viewer.device) : viewer.role !== 'screen'
}

/** Views of the room as it stands now. What viewers have in common is worked out once. */
export function roomViews(night: Night, around: Surroundings): (viewer: Viewer) => RoomMessage {
  const room = night.room.value
  const { code, lineup, dismissed } = night.settings.value
  const { venueName, pace, hints, rude, language } = preferencesOf(night)
  const lineups = lineupsOf(night)
  const rulesName = rulesNameOf(night)
  const reclaims = night.reclaims.all()
  const whole = once(() => summaryOf(night))
  const queued = once(() => night.players.all().filter((player) => player.queued).length)
  const seen = new Map<string, PlayerView>()

  function show(player: Player): PlayerView {
    const view = seen.get(player.id) ?? playerView(night, player)
    seen.set(player.id, view)
    return view
  }

  // In a crowd, every reveal anywhere would change every phone's summary, so phones get theirs at the end.
  function summary(device: string | null, yours: readonly string[]): NightSummary {
    if (device === null || !isCrowd(night)) return whole()
    if (night.tournament.value?.stage !== 'over') return EMPTY_SUMMARY
    return {
      ...whole(),
      standings: whole().standings.filter(({ player }) => yours.includes(player)),
    }
  }

  function tournament(device: string | null, yours: readonly string[]): TournamentView | null {
    if (!night.tournament.value) return null
    const { champion, lineup, tableSize, stage, heats, final, held, byes, finishBy } =
      night.tournament.value
    const own = device === null ? null : tablesOf(night, device)
    return {
      champion,
      lineup,
      tableSize,
      stage,
      heat: heats.length,
      final,
      held,
      byes: own ? byes.filter((id) => yours.includes(id)) : byes,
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
      notices: around.notices.filter((it) => !('file' in it && dismissed.includes(it.file))),
      screens: around.screens,
      consoles: night.consoles
        .all()
        .map(({ id, pin, confirmed }) => ({ id, pin, confirmed, online: night.online.has(id) })),
      removed: night.departed
        .all()
        .filter(({ why }) => night.tournament.value || why === 'removed')
        .map(show),
    }
  }

  return (viewer) => {
    const device = viewer.role === 'phone' ? viewer.device : null
    const hosting = mayHost(night, viewer)
    const guest = device !== null && !hosting
    const yours = night.devices.get(device ?? '')?.players ?? []
    const requests = reclaims
      .filter((each) => !guest || each.device === device)
      .map((each) => ({ player: each.player, request: each.request, own: each.device === device }))
    const { players, others } = rosterFor(night, device)
    return {
      type: 'room',
      code,
      night: room.night,
      players: players.map(show),
      others: others.map(show),
      tournament: tournament(device, yours),
      lineup,
      rulesName,
      lineups,
      venue: isVenue(night),
      venueName,
      logo: around.logo,
      announcement: room.announcement,
      announcementId: room.announcementId,
      locked: room.locked,
      paused: room.paused,
      pace,
      turnTimer: turnTimerOf(night),
      hints,
      rude,
      language,
      seating: room.seating,
      reclaims: [...new Set(requests.map(({ player }) => player))],
      requests,
      reclaimed: room.reclaimed,
      summary: summary(device, yours),
      yours,
      known: yours.flatMap((player) => knownAs(night, player)),
      join: guest ? null : around.join,
      desk: hosting ? desk() : null,
    }
  }
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined
  return () => (value ??= compute())
}
