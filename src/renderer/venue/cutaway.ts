import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { seatsOf } from '#shared/games/index'
import { stillIn } from '#shared/games/spec'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useHubTime } from '#ui/hub-time'
import { useNight } from '../stores/night'

/** A match point can end the game, and the last table has the whole room waiting. */
type Occasion = 'match-point' | 'last-table'

/**
 * Whether a reveal that has just begun is worth cutting to. It goes by what was at stake and never
 * by who lost, or the cut itself would give the result away.
 */
function occasionOf(game: GameMessage, tablesPlaying: number): Occasion | null {
  const { phase, clock, paused } = game
  if (phase !== 'reveal' || paused || !clock?.total) return null
  if (1 - clock.left / clock.total >= REVEAL_BEATS.count) return null
  const left = stillIn(seatsOf(game))
  if (left.length === 2 && left.some((seat) => seat.stake === 1)) return 'match-point'
  return tablesPlaying === 1 ? 'last-table' : null
}

/** The main screen's visit to one table. */
export interface Cutaway {
  readonly table: number
  readonly occasion: Occasion
  /** Null until the reveal is over. */
  readonly endsAt: number | null
}

const WINNER_MS = 5000
/** The rest of the room gets the screen back for at least this long. */
const REST_MS = 15_000

/** The cutaway once this message has arrived. It always sees a reveal out, and stays for a winner. */
export function nextCutaway(
  cutaway: Cutaway | null,
  game: GameMessage,
  tablesPlaying: number,
  now: number,
): Cutaway | null {
  if (cutaway?.endsAt === null) {
    if (game.table !== cutaway.table || game.phase === 'reveal') return cutaway
    return { ...cutaway, endsAt: now + (game.winner ? WINNER_MS : 0) }
  }
  const occasion = occasionOf(game, tablesPlaying)
  const rested = !cutaway || now >= cutaway.endsAt + (tablesPlaying > 1 ? REST_MS : 0)
  return occasion && rested ? { table: game.table, occasion, endsAt: null } : cutaway
}

/** The table that the main screen should be showing in full for a big moment, if any. */
export function useCutaway(tournament: () => TournamentView): ComputedRef<Cutaway | null> {
  const night = useNight()
  const tick = useHubTime()
  const cutaway = shallowRef<Cutaway | null>(null)

  watch(
    () => night.games,
    (games, before) => {
      if (cutaway.value && !games.has(cutaway.value.table)) cutaway.value = null
      const heat = currentHeat(tournament())
      const unfinished = heat.filter((match) => match.stage !== 'done')
      for (const game of games.values()) {
        if (game === before.get(game.table)) continue
        const counts = unfinished.some((match) => match.table === game.table)
        if (counts || (game.table === cutaway.value?.table && cutaway.value.endsAt === null))
          cutaway.value = nextCutaway(cutaway.value, game, unfinished.length, night.hub.now())
      }
    },
  )

  return computed(() => {
    const now = Math.max(tick.value, night.hub.now())
    return now < (cutaway.value?.endsAt ?? Infinity) ? cutaway.value : null
  })
}
