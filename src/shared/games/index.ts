import { bash, type Bash } from './bash/spec'
import { liarsDice, type LiarsDice } from './liars-dice/spec'
import type { GameSpec, Seat } from './spec'

export interface Games {
  'liars-dice': LiarsDice
  bash: Bash
}

export type GameId = keyof Games
export type Rules<Id extends GameId = GameId> = Games[Id]['rules']
export type PublicView<Id extends GameId = GameId> = Games[Id]['view']
export type Action<Id extends GameId = GameId> = Games[Id]['action']
export type Said<Id extends GameId = GameId> = Games[Id]['said']

/** A game with every switch set. */
export interface Lineup<Id extends GameId = GameId> {
  readonly game: Id
  readonly rules: Rules<Id>
}

export const SPECS: { readonly [Id in GameId]: GameSpec<Games[Id]> } = {
  'liars-dice': liarsDice,
  bash,
}

export const GAME_IDS = Object.keys(SPECS) as GameId[]

/** For code that serves every game alike. */
export function specOf<Id extends GameId>(game: Id): GameSpec<Games[Id]> {
  return SPECS[game]
}

export function seatsOf<Id extends GameId>(table: { game: Id; public: PublicView<Id> }): Seat[] {
  return specOf(table.game).seats(table.public)
}
