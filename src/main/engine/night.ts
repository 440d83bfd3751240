import type { EventKind } from '#shared/protocol/room'
import type { Parsed } from '#shared/schema'
import type { Format, ReadonlyFormat } from './format'
import type { Cell, Collection, Lookup, ReadonlyCollection } from './ledger'
import type { PlayTime } from './pacing/stopwatch'
import type { Random } from './random'
import type { CELLS, COLLECTIONS } from './records/index'

type Schemas = typeof CELLS & typeof COLLECTIONS
type Stored<Name extends keyof Schemas> = Parsed<Schemas[Name]>

type Records = { readonly [Name in keyof typeof CELLS]: Cell<Stored<Name>> } & {
  readonly [Name in keyof typeof COLLECTIONS]: Collection<Stored<Name>>
}
type ReadonlyRecords = {
  readonly [Name in keyof typeof CELLS]: { readonly value: Stored<Name> }
} & {
  readonly [Name in keyof typeof COLLECTIONS]: ReadonlyCollection<Stored<Name>>
}

/** Everything that the engine knows. Nothing outside it sees more than this. */
export interface ReadonlyNight extends ReadonlyRecords {
  readonly find: Lookups
  /** The devices and consoles that are connected. Never saved. */
  readonly online: ReadonlySet<string>
  /** The format that has the room, or the one of this kind. */
  format(kind?: EventKind): ReadonlyFormat
  now(): number
  readonly playTime: PlayTime
}

/** The night inside a step. */
export interface Night
  extends Records, Pick<ReadonlyNight, 'find' | 'online' | 'now' | 'playTime'> {
  format(kind?: EventKind): Format
  readonly random: Random
  readonly secrets: Secrets
}

/** For tokens and tickets, of which only the hash is kept. */
export interface Secrets {
  create(): string
  hash(secret: string): string
}

/** So that nothing that a guest does costs more in a larger league. */
interface Lookups {
  readonly peopleByReading: Lookup<Stored<'people'>>
  readonly entriesByNight: Lookup<Stored<'entries'>>
  readonly appearancesByPerson: Lookup<Stored<'appearances'>>
  readonly appearancesByPhone: Lookup<Stored<'appearances'>>
  readonly linksByPerson: Lookup<Stored<'links'>>
  readonly botsByTable: Lookup<Stored<'players'>>
  readonly playersByTable: Lookup<Stored<'players'>>
  readonly playersByDraw: Lookup<Stored<'players'>>
  readonly devicesByToken: Lookup<Stored<'devices'>>
  readonly resultsByEvent: Lookup<Stored<'results'>>
  readonly resultsByPlayer: Lookup<Stored<'results'>>
}

export function isPaused(night: ReadonlyNight): boolean {
  const { paused, seating } = night.room.value
  return paused || seating !== null || Boolean(night.format().isHeld?.())
}
