import { GAME_IDS, SPECS } from '#shared/games/index'
import { COLOURS, EMBLEMS } from '#shared/looks'
import type { GameMessage } from '#shared/protocol/game'
import type { HostDesk, PlayerView, RoomMessage } from '#shared/protocol/room'
import { USUAL_TERMS } from '#shared/protocol/rounds'

export const SAMPLE_PLAN = { ...USUAL_TERMS, start: null, finish: null }

/** Twenty names at or near the limit of 16 characters. */
// prettier-ignore
export const LONG_NAMES = [
  'Maximilian Weber', 'Marguerite Dumas', 'Wolfgang Amadeus', 'Guadalupe Moreno', 'Bartholomew Webb',
  'WWWWWWWWWWWWWWWW', 'Anastasia Morgan', 'Muhammad Mahmoud', 'Gwendolyn Hammer', 'Oluwadamilola Ae',
  '欧阳修远司马相如诸葛孔明上官婉儿', 'Christopher Wood', 'Wilhelmina Grimm', 'Emmanuelle Roman', 'Grandpa Lou Gamm',
  'Alessandro Mauro', 'Hildegard Bommer', 'Montgomery Brown', 'Esmeralda Romero', 'Zoë Möwenmüller',
]

/** Their ids are p1, p2 and so on. */
export function samplePlayers(count: number, names = LONG_NAMES): PlayerView[] {
  return Array.from({ length: count }, (_, i) => ({
    id: `p${i + 1}`,
    name: names[i % names.length],
    online: true,
    bot: false,
    level: null,
    look: {
      colour: COLOURS[i % COLOURS.length],
      emblem: EMBLEMS[i % EMBLEMS.length],
      call: 'liar',
    },
    host: false,
    standIn: false,
    table: null,
    entry: null,
    outBecause: null,
    team: null,
    group: null,
  }))
}

export function sampleDesk(changes: Partial<HostDesk> = {}): HostDesk {
  const preferences = {
    ...{
      pace: 'relaxed',
      turnTimer: null,
      hints: true,
      rude: false,
      language: null,
      reactions: true,
    },
    ...{ venue: false, venueName: '', secureJoin: null, address: null, wifi: null },
    ...{ plan: SAMPLE_PLAN, knockout: true },
  } as const
  return {
    preferences,
    savedRules: [],
    notices: [],
    consoles: [],
    screens: [],
    removed: [],
    ...changes,
  }
}

/** A host's view of the lobby. For a guest's, pass `desk: null`, `join: null` and `yours`. */
export function sampleRoom(players: PlayerView[], changes: Partial<RoomMessage> = {}): RoomMessage {
  return {
    ...{ type: 'room', code: 'KMPT', night: 'n1', players, others: [], yours: [] },
    ...{ tournament: null, venue: false, venueName: '', logo: null, announcement: null },
    ...{ locked: false, paused: false, pace: 'relaxed', turnTimer: 0, hints: true, rude: false },
    ...{ language: null, seating: null, reclaims: [], reclaimed: null },
    ...{ requests: [], known: [], rulesName: null, announcementId: '' },
    ...{
      rounds: null,
      plan: null,
      slides: [],
      event: null,
      memory: null,
      reactions: true,
      sound: null,
    },
    lineup: { game: 'liars-dice', rules: SPECS['liars-dice'].presets.classic },
    lineups: GAME_IDS.map((game) => ({ game, rules: SPECS[game].presets.classic })),
    summary: { games: 0, events: [], standings: [], faces: [0, 0, 0, 0, 0, 0] },
    join: {
      url: 'http://192.168.1.20:7777/?room=KMPT',
      typed: '192.168.1.20:7777',
      secure: false,
      addresses: [{ address: '192.168.1.20', adapter: 'Wi-Fi' }],
      reached: true,
      wifi: null,
    },
    desk: sampleDesk(),
    ...changes,
  }
}

/** A classic game's first turn at table 1. `changes.public` is laid over the public view. */
export function sampleGame(
  game: GameMessage['game'],
  players: PlayerView[],
  changes: any = {},
): GameMessage {
  const ids = players.map(({ id }) => id)
  const opening = {
    'liars-dice': {
      seats: ids.map((player) => ({ player, dice: 5 })),
      palifico: false,
      rolled: ids,
    },
    bash: {
      seats: ids.map((player) => ({ player, dice: 1, lives: 1 })),
      step: 'answer',
      claims: [],
    },
  }[game]
  return {
    ...{ type: 'game', table: 1, game, turn: 1, phase: 'play', active: ids[0], winner: null },
    ...{ paused: false, clock: null, standIns: [], jury: null, story: null, private: {} },
    ...{ tier: changes.phase === 'reveal' ? 'routine' : null, lastRound: [], comment: null },
    ...{
      predictions: changes.jury ?? null,
      envelopes: [],
      payment: null,
      lastHand: false,
      points: null,
    },
    records: Object.fromEntries(ids.map((id, i) => [id, { truths: 24 - i, bluffs: 10 + i }])),
    ...changes,
    public: {
      ...{
        round: 1,
        rules: SPECS[game].presets.classic,
        bids: [],
        claim: null,
        reveal: null,
        chips: null,
      },
      ...opening,
      ...changes.public,
    },
  }
}
