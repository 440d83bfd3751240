import * as v from 'valibot'
import { BashAction } from './bash/actions'
import type { Action, GameId } from './index'
import { LiarsDiceAction } from './liars-dice/actions'

// Apart from the specs, so that pages need not load the schema library.
const SCHEMAS = { 'liars-dice': LiarsDiceAction, bash: BashAction } satisfies Record<
  GameId,
  unknown
>

export const AnyAction = v.variant('type', Object.values(SCHEMAS))

export function isActionOf(game: GameId, action: Action): boolean {
  return SCHEMAS[game].options.some((option) => option.entries.type.literal === action.type)
}
