import { seatsOf } from '#shared/games/index'
import { stillIn } from '#shared/games/spec'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'

/** A match point can end the game, and the last table has the whole room waiting. */
type Moment = 'match-point' | 'last-table'

/**
 * Whether a reveal that has just begun is worth cutting to. It goes by what was at stake and never
 * by who lost, or the cut itself would give the result away.
 */
function momentOf(game: GameMessage, tablesPlaying: number): Moment | null {
  const { phase, clock, paused } = game
  if (phase !== 'reveal' || paused || !clock?.total) return null
  if (1 - clock.left / clock.total >= REVEAL_BEATS.count) return null
  const left = stillIn(seatsOf(game))
  if (left.length === 2 && left.some((seat) => seat.stake === 1)) return 'match-point'
  return tablesPlaying === 1 ? 'last-table' : null
}

/** The main screen's visit to one table. */
export interface Cut {
  readonly table: number
  readonly moment: Moment
  /** Null until the reveal is over. */
  readonly endsAt: number | null
}

const WINNER_MS = 5000
/** The rest of the room gets the screen back for at least this long. */
const REST_MS = 15_000

/** The cut once this message has arrived. It always sees a reveal out, and stays for a winner. */
export function nextCut(
  cut: Cut | null,
  game: GameMessage,
  tablesPlaying: number,
  now: number,
): Cut | null {
  if (cut?.endsAt === null) {
    if (game.table !== cut.table || game.phase === 'reveal') return cut
    return { ...cut, endsAt: now + (game.winner ? WINNER_MS : 0) }
  }
  const moment = momentOf(game, tablesPlaying)
  const rested = !cut || now >= cut.endsAt + (tablesPlaying > 1 ? REST_MS : 0)
  return moment && rested ? { table: game.table, moment, endsAt: null } : cut
}
