import { seatsOf } from '#shared/games/index'
import { stillIn } from '#shared/games/spec'
import { isStillIn, reentryOf, tablesWithRoom, type Reentry } from '#shared/heats'
import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView } from '#shared/protocol/room'
import type { Match, TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'

/** Where Reinstate would put a player. `room` and `jury` only undo a removal. */
type Reinstatement = Reentry | 'room' | 'seat'

/** What a move would break up. */
type MoveCost = 'game' | 'friendly' | 'table'

export function matchOf(tournament: TournamentView | null, player: string): Match | undefined {
  return currentHeat(tournament).find((match) => match.players.includes(player))
}

/** Null if they cannot be reinstated. `game` is the one at their match's table. */
export function reinstatementOf(
  tournament: TournamentView | null,
  player: PlayerView,
  removed: boolean,
  game: GameMessage | undefined,
): Reinstatement | null {
  if (!tournament || tournament.stage === 'over') return removed ? 'room' : null
  if (isStillIn(player.entry)) return null
  const match = matchOf(tournament, player.id)
  const seats = match?.stage === 'playing' && game ? stillIn(seatsOf(game)) : []
  if (seats.some((seat) => seat.player === player.id)) return 'seat'
  const to = reentryOf(currentHeat(tournament), tournament.final, player.id)
  return to !== 'jury' || removed ? to : null
}

/** A table's winner stays where they are. */
export function tablesToMoveTo(tournament: TournamentView | null, player: string): Match[] {
  if (matchOf(tournament, player)?.winner === player) return []
  return tablesWithRoom(currentHeat(tournament)).filter(({ players }) => !players.includes(player))
}

export function costOfMoving(
  tournament: TournamentView | null,
  player: PlayerView,
): MoveCost | null {
  if (player.entry === 'friendly') return 'friendly'
  const match = matchOf(tournament, player.id)
  if (match?.stage === 'playing' && isStillIn(player.entry)) return 'game'
  return match?.stage === 'seating' && match.players.length === 2 ? 'table' : null
}
