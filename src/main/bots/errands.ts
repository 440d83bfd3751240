import type { Action, GameId, PublicView } from '#shared/games/index'
import type { BotTurn } from '#shared/bots'

/** What the worker is told without having to answer. */
export type News =
  | { readonly type: 'witness'; readonly game: GameId; readonly view: PublicView }
  | { readonly type: 'forget'; readonly players: readonly string[] }

export type Errand =
  News | { readonly type: 'choose'; readonly id: number; readonly question: BotTurn }

export interface Answer {
  readonly id: number
  readonly action: Action
}
