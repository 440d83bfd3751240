import type { Parsed } from '#shared/schema'
import type { Cell } from '../ledger'
import type { Night } from '../night'
import { casual } from './casual/index'
import { knockout } from './knockout/index'

/** The first that has a stage has the room, so the one that always has comes last. */
export const FORMATS = [knockout, casual]

type Intersection<T> = (T extends unknown ? (each: T) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

function merged<Part extends 'cells' | 'handlers'>(
  part: Part,
): Intersection<(typeof FORMATS)[number][Part]> {
  return Object.assign({}, ...FORMATS.map((format) => format[part]))
}

/** The schemas of the formats' own records. Each record is null while its format is not on. */
export const FORMAT_CELLS = merged('cells')
export const FORMAT_HANDLERS = merged('handlers')

type Cells = typeof FORMAT_CELLS
export type NightWithFormats = Night & { readonly [Name in keyof Cells]: Cell<Parsed<Cells[Name]>> }
