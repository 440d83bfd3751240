import type { GameId } from '#shared/games/index'
import type { Look } from '#shared/looks'
import type { GameComponent, Translate } from '#ui/games/game'
import type { Move } from '../own-moves'

/** A move, weighed by what its player could know, and not by how it turned out. */
export interface Judgement {
  /** What they did, in a sentence. */
  readonly did: string
  /** The message that gives the odds, which are its `{chance}` and its `{other}`. */
  readonly odds: string
  readonly chance: number
  readonly other?: number
  /** How much likelier it was to work than the other thing that they could do, from -1 to 1. */
  readonly margin: number
}

/** How the coach teaches a game. */
export interface CoachGame<Id extends GameId = GameId> {
  /** A scripted round. It needs no hub. */
  readonly Lesson: GameComponent<{ look: Look; onDone?: () => void }>
  /** Null for a move that was no decision. */
  judge(move: Move<Id>, t: Translate): Judgement | null
}
