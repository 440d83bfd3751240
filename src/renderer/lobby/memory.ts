import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useNight } from '../stores/night'

interface MemoryLines {
  readonly champion: ComputedRef<string>
  /** A streak or a rivalry, whichever is the longer story. */
  readonly gossip: ComputedRef<string>
}

/** A night won weighs as much as this many catches. */
const NIGHT_IN_CATCHES = 3

/** What the lobby says of earlier nights. A line is empty when there is nothing to say. */
export function useMemoryLines(): MemoryLines {
  const { t } = useI18n()
  const night = useNight()
  const nameOf = (player: string): string => night.player(player).name

  return {
    champion: computed(() => {
      const names = night.room?.memory?.champions.map(({ name }) => name) ?? []
      return names.length > 0 ? t('lobby.champion', { names: names.join(', ') }, names.length) : ''
    }),
    gossip: computed(() => {
      const { rivalry, streak } = night.room?.memory ?? {}
      if (streak && streak.nights * NIGHT_IN_CATCHES >= (rivalry?.times ?? 0))
        return t('lobby.streak', { name: nameOf(streak.player), nights: streak.nights })
      if (!rivalry) return ''
      return t('lobby.rivalry', {
        name: nameOf(rivalry.player),
        rival: nameOf(rivalry.rival),
        times: rivalry.times,
      })
    }),
  }
}
