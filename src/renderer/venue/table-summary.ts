import { seatsOf, specOf, type Said } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import type { Match } from '#shared/protocol/tournament'

/** A table as it is seen from across the room. */
export interface TableSummary {
  readonly state: 'seating' | 'playing' | 'reveal' | 'through' | 'nobody'
  readonly standing: Said | null
  /** The winner, or else whoever made the standing bid, or else whoever opens. */
  readonly named: string | null
  /** `stake` is null unless the game is on. A reveal's are those before the loss, so none is spoilt. */
  readonly seats: readonly { player: string; stake: number | null; out: boolean }[]
}

export function summariseTable(match: Match, atTable: GameMessage | undefined): TableSummary {
  // Once its match is done, a table may be holding a friendly game.
  const game = match.stage === 'playing' ? atTable : undefined
  const standing = game?.phase === 'play' ? specOf(game.game).standing(game.public) : null
  const seats = match.players.map((player) => {
    if (!game)
      return { player, stake: null, out: match.stage === 'done' && player !== match.winner }
    const stake = seatsOf(game).find((seat) => seat.player === player)?.stake ?? 0
    return { player, stake, out: stake === 0 }
  })
  const result = match.winner ? 'through' : 'nobody'
  const state = game?.phase === 'reveal' ? 'reveal' : match.stage === 'done' ? result : match.stage
  return { state, standing, named: match.winner ?? standing?.player ?? game?.active ?? null, seats }
}

/** Up to four tables of up to ten can stand side by side with every name. */
export function fitWithNames(matches: readonly Match[]): boolean {
  return matches.length <= 4 && matches.every((match) => match.players.length <= 10)
}
