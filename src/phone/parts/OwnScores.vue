<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { hasVenueEvent } from '#shared/formats'
import type { Standing } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import { useOwnPlayers } from '../stores/own-players'

/** How each player on this phone is doing, as a player and as a juror. */
const { t } = useI18n()
const { room } = useHub()
const own = useOwnPlayers()

function scoreOf({ games, wins, points, votes, rightVotes }: Standing): string {
  // A tournament places its players by how far they got, not by points.
  const counted = games > 0 && !hasVenueEvent(room.value)
  return [
    ...(counted ? [t('result.wins', wins), t('play.points', points)] : []),
    ...(votes > 0 ? [t('result.votes', { right: rightVotes, of: votes })] : []),
  ].join(' · ')
}

const lines = computed(() =>
  own.players.flatMap(({ id, name }) => {
    const { standings = [], events = [] } = room.value?.summary ?? {}
    const standing = standings.find(({ player }) => player === id)
    const score = standing && scoreOf(standing)
    if (!score) return []
    if (own.players.length > 1) return t('result.theirs', { name, score })
    const afterTournament = events.length > 1 && !hasVenueEvent(room.value)
    return t(afterTournament ? 'result.lately' : 'result.tonight', { score })
  }),
)
</script>

<template>
  <p v-for="line in lines" :key="line" class="caption">{{ line }}</p>
</template>
