import type { Parsed } from '#shared/schema'
import { FORMAT_CELLS } from './formats/index'
import type { ChangeIn, SnapshotOf } from './ledger'
import { CELLS, COLLECTIONS } from './records/index'

/** The schema of every stored record, the formats' own included, by collection. */
export const SCHEMAS = { ...CELLS, ...COLLECTIONS, ...FORMAT_CELLS }

export type CollectionName = keyof typeof SCHEMAS
export type Model = { [Name in CollectionName]: Parsed<(typeof SCHEMAS)[Name]> }
export type Change = ChangeIn<Model>
export type Snapshot = SnapshotOf<Model>

export function isFormatChange({ collection }: Change): boolean {
  return collection in FORMAT_CELLS
}
