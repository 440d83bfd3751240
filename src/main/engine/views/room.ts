import {
  NO_FORMAT_FIELDS,
  type HostDesk,
  type JoinInfo,
  type NightSummary,
  type Notice,
  type PlayerView,
  type RoomMessage,
  type ScreenView,
} from '#shared/protocol/room'
import type { Slide } from '#shared/protocol/rounds'
import { groupMemory } from '../league/memory'
import { knownAs } from '../league/person-links'
import type { ReadonlyNight } from '../night'
import { deviceOf, mayHost, type Client } from '../people/clients'
import { heldBy } from '../people/devices'
import { isCrowd, isVenue } from '../people/player'
import type { Player } from '../records/people'
import { lineupsOf, paceOf, preferencesOf, rulesNameOf, turnTimerOf } from '../settings'
import { playerView, rosterFor } from './roster'
import { EMPTY_SUMMARY, summaryOf } from './summary'
import { tablesOf } from './table'

/** What the room message tells that the engine does not know. */
export interface HubStatus {
  readonly join: JoinInfo
  readonly logo: string | null
  readonly slides: readonly Slide[]
  readonly notices: readonly Notice[]
  readonly restores?: number
  readonly screens: readonly ScreenView[]
  readonly sound: number | null
  /** When the format's own wait ends. */
  readonly until: number | null
}

/** Views of the room as it stands now. What viewers have in common is worked out once. */
export function roomViews(night: ReadonlyNight, hub: HubStatus): (viewer: Client) => RoomMessage {
  const room = night.room.value
  const { code, lineup, dismissed } = night.settings.value
  const { venueName, plan, knockout, hints, rude, reactions, language } = preferencesOf(night)
  const lineups = lineupsOf(night)
  const rulesName = rulesNameOf(night)
  const reclaims = night.reclaims.all()
  const format = night.format()
  const formatFields = format.view?.room(hub.until)
  const memory = isCrowd(night) ? null : groupMemory(night)
  const seen = new Map<string, PlayerView>()
  let whole: NightSummary | undefined

  function show(player: Player): PlayerView {
    const view = seen.get(player.id) ?? playerView(night, player)
    seen.set(player.id, view)
    return view
  }

  // In a crowd, every reveal anywhere would change every phone's summary, so phones get theirs at the end.
  function summary(device: string | null, yours: readonly string[]): NightSummary {
    const inCrowd = device !== null && isCrowd(night)
    if (inCrowd && format.stage() !== 'over') return EMPTY_SUMMARY
    whole ??= summaryOf(night)
    if (!inCrowd) return whole
    return { ...whole, standings: whole.standings.filter(({ player }) => yours.includes(player)) }
  }

  function desk(): HostDesk {
    return {
      preferences: preferencesOf(night),
      savedRules: night.settings.value.savedRules,
      notices: hub.notices.filter((it) => !('file' in it && dismissed.includes(it.file))),
      restores: hub.restores ?? 0,
      screens: hub.screens,
      consoles: night.consoles
        .all()
        .map(({ id, pin, confirmed }) => ({ id, pin, confirmed, online: night.online.has(id) })),
      removed: night.departed
        .all()
        .filter(({ why }) => format.setting === 'venue' || why === 'removed')
        .map(show),
    }
  }

  return (viewer) => {
    const device = deviceOf(viewer)
    const hosting = mayHost(night, viewer)
    const guest = device !== null && !hosting
    const yours = heldBy(night, device)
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
      ...NO_FORMAT_FIELDS,
      ...formatFields?.(
        device ? { players: yours, tables: tablesOf(night, device) } : null,
        hosting,
      ),
      lineup,
      rulesName,
      lineups,
      venue: isVenue(night),
      venueName,
      logo: hub.logo,
      slides: device ? [] : hub.slides,
      plan: isVenue(night) && !knockout ? plan : null,
      announcement: room.announcement,
      announcementId: room.announcementId,
      locked: room.locked,
      paused: room.paused,
      pace: paceOf(night),
      turnTimer: turnTimerOf(night),
      hints,
      rude,
      reactions,
      sound: hub.sound,
      language,
      seating: room.seating,
      reclaims: [...new Set(requests.map(({ player }) => player))],
      requests,
      reclaimed: room.reclaimed,
      summary: summary(device, yours),
      memory,
      yours,
      known: yours.flatMap((player) => knownAs(night, player)),
      join: guest ? null : hub.join,
      desk: hosting ? desk() : null,
    }
  }
}
