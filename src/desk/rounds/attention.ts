import type { Command } from '#shared/protocol/commands'
import type { TimedEvent } from '#shared/protocol/event'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'

/** Milliseconds before the deal from which missing guests matter, and after the bell until a table is late. */
const [DEAL_SOON, OVERRUN] = [75_000, 90_000]
/** The share of the room that is worth holding a round for. */
const MANY = 0.2
export const GAP_STEP = 2

/** Something that the night cannot put right by itself, and the one command that does. */
export interface Trouble {
  /** It stays the same for as long as the trouble does. */
  readonly id: string
  readonly kind: 'paused' | 'held' | 'missing' | 'offline' | 'overrun'
  readonly table?: number
  readonly name?: string
  readonly count?: number
  readonly cure: Command
}

export interface Floor {
  readonly room: RoomMessage
  readonly event: TimedEvent
  readonly rounds: RoundsView
  readonly games: readonly GameMessage[]
  readonly now: number
}

function missingGuests({ room, event, rounds, now }: Floor): Trouble[] {
  const { stage, startsAt, final } = event
  if (stage !== 'between' || final || rounds.doors || startsAt === null) return []
  const count = room.players.filter(({ entry }) => entry === 'called').length
  const drawn = room.players.filter(({ table }) => table !== null).length
  // A rehearsal's whole gap is shorter than this, so there it is shown only where it is staged.
  const due = rounds.rehearsal ? event.game > 1 : startsAt - now <= DEAL_SOON
  if (!due || count < 2 || count < MANY * drawn) return []
  return [
    {
      id: `missing ${startsAt}`,
      kind: 'missing',
      count,
      cure: { type: 'lengthen-gap', minutes: GAP_STEP },
    },
  ]
}

function atTable({ room, event, now }: Floor, game: GameMessage): Trouble[] {
  const { table, active, standIns } = game
  const player = room.players.find(({ id }) => id === active)
  if (player && !player.online && !standIns.includes(player.id)) {
    const cure = { type: 'stand-in', player: player.id, on: true } as const
    return [
      { id: `offline ${player.id} ${event.game}`, kind: 'offline', table, name: player.name, cure },
    ]
  }
  const late = event.rung && !event.final && now - (event.bellAt ?? now) > OVERRUN
  return late
    ? [
        {
          id: `overrun ${table} ${event.game}`,
          kind: 'overrun',
          table,
          cure: { type: 'end', table },
        },
      ]
    : []
}

/** `games` are those in play. */
export function troublesOn(floor: Floor): Trouble[] {
  if (floor.room.paused)
    return [{ id: 'paused', kind: 'paused', cure: { type: 'pause', on: false } }]
  if (floor.rounds.held) return [{ id: 'held', kind: 'held', cure: { type: 'start-round' } }]
  return [...missingGuests(floor), ...floor.games.flatMap((game) => atTable(floor, game))]
}
