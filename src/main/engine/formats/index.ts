import type { Parsed } from '#shared/schema'
import type { Cell } from '../ledger'
import type { Night } from '../night'
import { casual } from './casual/index'
import { knockout } from './knockout/index'
import { party } from './party/index'
import { rounds } from './rounds/index'

/** The first that has a stage has the room, so the one that always has comes last. */
export const FORMATS = [knockout, party, rounds, casual]
export const FORMAT_HANDLERS = {
  ...knockout.handlers,
  ...party.handlers,
  ...rounds.handlers,
  ...casual.handlers,
}
/** The schemas of the formats' own records. Each record is null while its format is not on. */
export const FORMAT_CELLS = { ...knockout.cells, ...party.cells, ...rounds.cells }

type Cells = typeof FORMAT_CELLS
export type NightWithFormats = Night & { readonly [Name in keyof Cells]: Cell<Parsed<Cells[Name]>> }
