import { seatsOf } from '#shared/games/index'
import { stakeOf } from '#shared/games/lineup'
import { isIn, seatsAfter, stillIn, type Seat } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { Mood } from '#ui/cast/moods'
import { lastSaid } from '#ui/games/index'

/** Who plays after the player on turn. */
export function nextUp(game: GameMessage): string | undefined {
  return game.active ? stillIn(seatsAfter(seatsOf(game), game.active))[0]?.player : undefined
}

/** From public facts alone, so that no cup gives its dice away. */
export function moodOf(game: GameMessage, player: string): Mood {
  const seats = seatsOf(game)
  if (!isIn(seats, player)) return seats.some((it) => it.player === player) ? 'ghost' : 'idle'
  if (game.paused || game.standIns.includes(player)) return 'asleep'
  if (player === game.active) return 'turn'
  if (player === lastSaid(game)?.player) return 'bid'
  return player === nextUp(game) ? 'gasp' : 'idle'
}

/** What each player started with. */
export function fullStake({ game, public: { rules } }: GameMessage): number {
  return stakeOf({ game, rules })
}

/** At most `room` seats in play order. If not all fit, they end with whoever is next. */
export function seatsInView(seats: readonly Seat[], active: string | null, room: number): Seat[] {
  if (seats.length <= room) return [...seats]
  const next = seatsAfter(seats, active ?? '')[0]?.player ?? ''
  return seatsAfter(seats, next).slice(seats.length - room)
}
