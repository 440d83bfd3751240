import type { EventKind } from '#shared/protocol/room'
import type { Parsed } from '#shared/schema'
import type { Format, ReadonlyFormat } from './format'
import type { Cell, Collection, Lookup, ReadonlyCollection } from './ledger'
import type { Random } from './random'
import type { CELLS, COLLECTIONS } from './records/index'
import type { Appearance, LeagueEntry, Person, PersonLink } from './records/league'
import type { Device } from './records/people'
import type { Result } from './records/results'

type Cells = typeof CELLS
type Collections = typeof COLLECTIONS

/** Everything that the engine knows. Nothing outside it sees more than this. */
export type ReadonlyNight = {
  readonly [Name in keyof Cells]: { readonly value: Parsed<Cells[Name]> }
} & {
  readonly [Name in keyof Collections]: ReadonlyCollection<Parsed<Collections[Name]>>
} & {
  readonly find: Lookups
  /** The devices and consoles that are connected. Never saved. */
  readonly online: ReadonlySet<string>
  /** The format that has the room, or the one of this kind. */
  format(kind?: EventKind): ReadonlyFormat
  now(): number
}

/** The night inside a step. */
export type Night = { readonly [Name in keyof Cells]: Cell<Parsed<Cells[Name]>> } & {
  readonly [Name in keyof Collections]: Collection<Parsed<Collections[Name]>>
} & Pick<ReadonlyNight, 'find' | 'online' | 'now'> & {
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
  readonly peopleByReading: Lookup<Person>
  readonly entriesByNight: Lookup<LeagueEntry>
  readonly appearancesByPerson: Lookup<Appearance>
  readonly appearancesByPhone: Lookup<Appearance>
  readonly linksByPerson: Lookup<PersonLink>
  readonly devicesByToken: Lookup<Device>
  readonly resultsByEvent: Lookup<Result>
}

export function isPaused(night: ReadonlyNight): boolean {
  return night.room.value.paused || night.room.value.seating !== null
}
