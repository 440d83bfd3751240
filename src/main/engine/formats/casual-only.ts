// Pocket's build puts this in place of the registry, since every other format needs a TV.

import { casual } from './casual/index'

export const FORMATS = [casual]
export const FORMAT_HANDLERS = casual.handlers
export const FORMAT_CELLS = {}
