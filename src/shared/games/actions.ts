import * as v from 'valibot'
import { BASH_REFUSALS, BashAction } from './bash/actions'
import type { Action, GameId } from './index'
import { LIARS_DICE_REFUSALS, LiarsDiceAction } from './liars-dice/actions'

// Apart from the specs, so that pages need not load the schema library.
const SCHEMAS = { 'liars-dice': LiarsDiceAction, bash: BashAction } satisfies Record<
  GameId,
  unknown
>

export const GAME_REFUSALS = { ...LIARS_DICE_REFUSALS, ...BASH_REFUSALS }

export const AnyAction = v.variant('type', Object.values(SCHEMAS))

/** By shape and not by name alone, since two games may each have a `bid` of their own. */
export function isActionOf(game: GameId, action: Action): boolean {
  return v.is(SCHEMAS[game], action)
}
