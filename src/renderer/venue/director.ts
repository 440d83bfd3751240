import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useHubTime } from '#ui/hub-time'
import { useNight } from '../stores/night'
import { nextCut, type Cut } from './cutaway'

/** The table that the main screen should be showing in full for a big moment, if any. */
export function useDirector(tournament: () => TournamentView): ComputedRef<Cut | null> {
  const night = useNight()
  const tick = useHubTime()
  const cut = shallowRef<Cut | null>(null)

  watch(
    () => night.games,
    (games, before) => {
      if (cut.value && !games.has(cut.value.table)) cut.value = null
      const heat = currentHeat(tournament())
      const unfinished = heat.filter((match) => match.stage !== 'done')
      for (const game of games.values()) {
        if (game === before.get(game.table)) continue
        const counts = unfinished.some((match) => match.table === game.table)
        if (counts || (game.table === cut.value?.table && cut.value.endsAt === null))
          cut.value = nextCut(cut.value, game, unfinished.length, night.hub.now())
      }
    },
  )

  return computed(() => {
    const now = Math.max(tick.value, night.hub.now())
    return now < (cut.value?.endsAt ?? Infinity) ? cut.value : null
  })
}
