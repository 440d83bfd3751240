import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { useNight } from '../stores/night'

/** The table on the main screen, and since when it has had no reveal to show. */
export interface Feature {
  readonly table: number
  readonly since: number
}

/** How long a table is left on show before an ordinary reveal elsewhere takes over. */
const REST_MS = 8000

/** It goes by who plays and what is at stake, and never by who lost, or the cut would tell. */
function interestIn(game: GameMessage, leaders: readonly string[]): number {
  const seated = game.public.seats.filter(({ player }) => leaders.includes(player))
  return (game.tier === 'big' ? leaders.length + 1 : 0) + seated.length
}

/** It always sees a reveal out. `fresh` are the tables whose reveal has only just begun. */
export function nextFeature(
  feature: Feature | null,
  { live, fresh }: Record<'live' | 'fresh', readonly GameMessage[]>,
  leaders: readonly string[],
  now: number,
): Feature | null {
  const shown = live.find(({ table }) => table === feature?.table)
  if (shown?.phase === 'reveal') return { table: shown.table, since: now }
  const rested = now - (feature?.since ?? 0) >= REST_MS
  const rivals = shown ? fresh.filter(({ tier }) => rested || tier === 'big') : live
  const [best] = [...rivals].sort((a, b) => interestIn(b, leaders) - interestIn(a, leaders))
  return best ? { table: best.table, since: now } : feature
}

/** The table that staff have `pinned`, or else the most interesting. */
export function useFeature(
  live: () => readonly GameMessage[],
  leaders: () => readonly string[],
  pinned: () => number | null,
): ComputedRef<GameMessage | undefined> {
  const { hub } = useNight()
  const feature = shallowRef<Feature | null>(null)
  const hasJustBegun = (game: GameMessage): boolean => {
    const { phase, clock } = game
    return (
      phase === 'reveal' &&
      clock !== null &&
      clock.total - clock.left + hub.ageOf(game) < clock.total * REVEAL_BEATS.count
    )
  }

  watch(
    live,
    (games) => {
      const tables = { live: games, fresh: games.filter(hasJustBegun) }
      feature.value = nextFeature(feature.value, tables, leaders(), hub.now())
    },
    { immediate: true },
  )
  const at = (table: number | null | undefined): GameMessage | undefined =>
    live().find((game) => game.table === table)
  return computed(() => at(pinned()) ?? at(feature.value?.table))
}
