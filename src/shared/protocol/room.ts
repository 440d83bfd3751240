import type { Lineup } from '../games/index'
import type { Language } from '../languages'
import type { Level } from '../levels'
import type { Look } from '../looks'
import type { Pace, TurnTimer } from '../pace'
import type { Plan } from '../rounds/plan'
import type { Preferences } from '../settings'
import type { TimedEvent } from './event'
import type { RoundsView, Slide } from './rounds'
import type { Entry, OutBecause, TournamentView } from './tournament'

export interface PlayerView {
  readonly id: string
  readonly name: string
  readonly online: boolean
  readonly bot: boolean
  readonly level: Level | null
  readonly look: Look
  /** Whether their phone has host rights. */
  readonly host: boolean
  /** Whether they are away: the host has seated a stand-in, or they have timed out twice running. */
  readonly standIn: boolean
  /** The table that they sit at, watch or should go to. */
  readonly table: number | null
  /** Their part in a tournament or in Rounds. */
  readonly entry: Entry | null
  /** Set while `entry` is `out`, `queued` or `friendly`. */
  readonly outBecause: OutBecause | null
  /** The names of their team and their staying group, for Rounds. */
  readonly team: string | null
  readonly group: string | null
}

/** One line of an event's standings. */
export interface Standing {
  readonly player: string
  readonly name: string
  readonly look: Look
  /** From 1; equal scores share a place. Null for a juror who has no game to be placed by. */
  readonly place: number | null
  /** What a tournament places them by: the last heat that they played, and their place in it. */
  readonly reached: { readonly heat: number; readonly place: number } | null
  readonly games: number
  readonly wins: number
  /** A party's or Rounds' own points, and elsewhere one for each rival outlasted. */
  readonly points: number
  /** Jury votes that were opened, and how many were right. Each right one is a point. */
  readonly votes: number
  readonly rightVotes: number
}

export const EVENT_KINDS = ['casual', 'knockout', 'party', 'rounds'] as const
export type EventKind = (typeof EVENT_KINDS)[number]

/** What the formats add to the room. Each is null unless its format has the room. */
export interface FormatFields {
  readonly tournament: TournamentView | null
  readonly event: TimedEvent | null
  readonly rounds: RoundsView | null
}

export const NO_FORMAT_FIELDS: FormatFields = { tournament: null, event: null, rounds: null }

/** A run of casual games, a party, a night of Rounds or a tournament. */
export interface EventView {
  readonly id: string
  readonly kind: EventKind
  readonly state: 'running' | 'finished' | 'abandoned'
  readonly games: number
  /** Empty unless it is finished. */
  readonly champions: readonly { readonly player: string; readonly name: string }[]
}

export interface NightSummary {
  /** In all of tonight's events. */
  readonly games: number
  /** Oldest first. */
  readonly events: readonly EventView[]
  /**
   * The last event's, best first. Casual games rank by points and then by wins, a tournament by
   * `reached`, and a party or Rounds as in `event`. In a crowd, a phone gets only its own players' lines.
   */
  readonly standings: readonly Standing[]
  /** How often each face, from one to six, has been revealed. */
  readonly faces: readonly number[]
}

/** How to get in. Sent to hosts and screens. */
export interface JoinInfo {
  /** What the QR holds. */
  readonly url: string
  /** What a guest can type, such as `192.168.1.20:7777`. */
  readonly typed: string
  readonly secure: boolean
  /** Best first. Empty when the laptop is on no network. */
  readonly addresses: readonly { readonly address: string; readonly adapter: string }[]
  /** Whether any phone has got through since the app started. */
  readonly reached: boolean
  readonly wifi: Preferences['wifi']
}

export type Notice =
  | { readonly kind: 'not-saving' }
  /** It stays until `dismiss-notice`. `restored` means that a good copy took the file's place. */
  | { readonly kind: 'set-aside'; readonly file: string; readonly restored: boolean }

export interface ScreenView {
  /** The screen shows it too. */
  readonly number: number
  readonly address: string
}

export interface Arrival {
  readonly player: string
  readonly name: string
  /** When they joined, on the hub's clock. */
  readonly at: number
  /** The same for players who share a phone. */
  readonly phone: string
  /** Where that phone last connected from. Empty if that is not known. */
  readonly address: string
}

/** A phone that is asking for a seat. */
export interface ReclaimRequest {
  readonly player: string
  /** The asking phone shows this number, and the host matches it. */
  readonly request: number
  /** Whether this phone made it. It cannot approve its own. */
  readonly own: boolean
}

/** The league's person whom one of this phone's players is taken for. */
export interface KnownAs {
  readonly player: string
  readonly person: string
  readonly name: string
  /** The date of their latest night. */
  readonly playedAt: number
  /** False while only the name matches: ask the guest, and send `identify`. */
  readonly sure: boolean
  /** Whether this phone was theirs on an earlier night, and so may send `forget-me`. */
  readonly forgettable: boolean
}

/** What the league remembers of the people in the room. */
export interface GroupMemory {
  /** Who won its latest event. `player` is null for someone who is not here. */
  readonly champions: readonly { readonly name: string; readonly player: string | null }[]
  /** The guest who has caught another here most often. */
  readonly rivalry: {
    readonly player: string
    readonly rival: string
    readonly times: number
  } | null
  /** The guest who has won most of their latest nights in a row, if that is two or more. */
  readonly streak: { readonly player: string; readonly nights: number } | null
}

export interface ConsoleView {
  readonly id: string
  /** Shown on both the console and the laptop, so that the host confirms the right device. */
  readonly pin: string
  readonly confirmed: boolean
  readonly online: boolean
}

/** Sent only to those who may host. */
export interface HostDesk {
  readonly preferences: Preferences
  readonly savedRules: readonly (Lineup & { readonly name: string })[]
  readonly notices: readonly Notice[]
  /** Rises when a backup is restored, which outdates every answer about the league. */
  readonly restores: number
  readonly consoles: readonly ConsoleView[]
  /** The watching screens that are connected. */
  readonly screens: readonly ScreenView[]
  /** Who can be reinstated, latest last: those removed, and in a tournament or Rounds those who left. */
  readonly removed: readonly PlayerView[]
}

export interface RoomMessage extends FormatFields {
  readonly type: 'room'
  readonly code: string
  /** Changes with every new night. */
  readonly night: string
  /** In ring order, clockwise. */
  readonly players: readonly PlayerView[]
  /** Named by a table or the event but not in `players`: those who left, and the champion. */
  readonly others: readonly PlayerView[]
  /** The game and rules picked in the lobby, or last played. */
  readonly lineup: Lineup
  /** The name under which the host saved `lineup`, if they did. */
  readonly rulesName: string | null
  /** Every game, under the rules that it was last picked or played with. */
  readonly lineups: readonly Lineup[]
  /** True when the host chose venue mode, more than 20 have joined, or Rounds or a tournament is on. */
  readonly venue: boolean
  readonly venueName: string
  /** The path of the venue's logo. */
  readonly logo: string | null
  /** Empty on a phone. */
  readonly slides: readonly Slide[]
  /** The night of Rounds that staff have planned. Null at home, and where they chose a knockout. */
  readonly plan: Plan | null
  readonly announcement: string | null
  /** Changes each time that one is made, even with the same words. */
  readonly announcementId: string
  readonly locked: boolean
  readonly paused: boolean
  readonly pace: Pace
  /** The timer in force. */
  readonly turnTimer: TurnTimer
  readonly hints: boolean
  readonly rude: boolean
  readonly reactions: boolean
  /** The number of the watching screen that plays the sound. Null while the laptop does. */
  readonly sound: number | null
  readonly language: Language | null
  /** Who has tapped so far, while seats are arranged by tapping. Every game is paused meanwhile. */
  readonly seating: readonly string[] | null
  /** Players whose seat another phone is asking for. A guest sees only their own requests. */
  readonly reclaims: readonly string[]
  /** The same requests one by one, oldest first. */
  readonly requests: readonly ReclaimRequest[]
  /** The last player to move to another phone, with the time, so that the TV can say so. */
  readonly reclaimed: { readonly player: string; readonly at: number } | null
  readonly summary: NightSummary
  /** Null in a crowd. */
  readonly memory: GroupMemory | null
  /** This device's players. */
  readonly yours: readonly string[]
  readonly known: readonly KnownAs[]
  readonly join: JoinInfo | null
  /** Null unless this connection may host. */
  readonly desk: HostDesk | null
}
