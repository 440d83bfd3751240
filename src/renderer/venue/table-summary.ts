import { seatsOf, specOf, type Said } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import type { Match } from '#shared/protocol/tournament'
import { lastSaid, uiGame } from '#ui/games/index'

/** A table as it is seen from across the room. */
export interface TableSummary {
  readonly state: 'seating' | 'playing' | 'reveal' | 'through' | 'nobody'
  readonly round: number | null
  /** The winner, or else whoever ended the round, or else whoever is on turn. */
  readonly lead: string | null
  /** The bid or claim that they face, or have challenged. */
  readonly bid: Said | null
  /** `stake` is null unless the game is on. A reveal's are those before the loss, so none is spoilt. */
  readonly seats: readonly { player: string; stake: number | null; out: boolean }[]
}

/** A round that ends in anything but a challenge has nobody accused. */
function bidAt(table: GameMessage): Said | null {
  const { game, phase, public: view } = table
  if (phase === 'play') return specOf(game).standing(view)
  const challenged = phase === 'reveal' && uiGame(game).shout(view) === null
  return (challenged && lastSaid(table)) || null
}

/** A scored game that is being played. */
export function summariseGame(game: GameMessage): TableSummary {
  const lead = game.public.reveal?.caller ?? game.active
  const state = game.phase === 'reveal' ? 'reveal' : 'playing'
  return { state, round: game.public.round, lead, bid: bidAt(game), seats: [] }
}

export function summariseTable(match: Match, atTable: GameMessage | undefined): TableSummary {
  // Once its match is done, a table may be holding a friendly game.
  const game = match.stage === 'playing' ? atTable : undefined
  const seats = match.players.map((player) => {
    if (!game)
      return { player, stake: null, out: match.stage === 'done' && player !== match.winner }
    const stake = seatsOf(game).find((seat) => seat.player === player)?.stake ?? 0
    return { player, stake, out: stake === 0 }
  })
  const result = match.winner ? 'through' : 'nobody'
  const state = game?.phase === 'reveal' ? 'reveal' : match.stage === 'done' ? result : match.stage
  const lead = match.winner ?? game?.public.reveal?.caller ?? game?.active ?? null
  return { state, round: game?.public.round ?? null, lead, bid: game ? bidAt(game) : null, seats }
}

/** Up to four tables of up to ten can stand side by side with every name. */
export function fitWithNames(matches: readonly Match[]): boolean {
  return matches.length <= 4 && matches.every((match) => match.players.length <= 10)
}
