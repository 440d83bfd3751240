// The parts of a record whose shape is a game's own.

import * as v from 'valibot'
import { GAME_IDS, type Lineup as GameLineup } from '#shared/games/index'
import { resolveLineup } from '#shared/games/lineup-request'
import { isRefusal } from '#shared/refusals'
import { text } from '#shared/schema'
import { gameOf, type AnyGame } from '../games/index'

export const GameId = v.picklist(GAME_IDS)

/** A switch that did not exist when it was stored takes its classic value. */
export const Lineup = v.pipe(
  v.object({ game: GameId, rules: v.record(text, v.unknown()) }),
  v.rawTransform(({ dataset, addIssue, NEVER }): GameLineup => {
    const lineup = resolveLineup(dataset.value)
    if (!isRefusal(lineup)) return lineup
    addIssue({ message: lineup.detail })
    return NEVER
  }),
)

type Schemas = AnyGame['schemas']

function ofAnyGame<Part extends keyof Schemas>(
  part: Part,
): v.UnionSchema<Schemas[Part][], undefined> {
  return v.union(GAME_IDS.map((game) => gameOf(game).schemas[part]))
}

export const Reveal = ofAnyGame('reveal')
export const View = ofAnyGame('view')
export const Said = ofAnyGame('said')
