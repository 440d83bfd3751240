<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { PlayerView } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import { useHub } from '#ui/connection/hub'
import { signed } from '#ui/rounds/words'
import PlayerTag from '../parts/PlayerTag.vue'

/** One player's points, place and team. */
const { player, event, rounds } = defineProps<{
  player: PlayerView
  event: TimedEvent
  rounds: RoundsView
}>()

const { room, games } = useHub()

const line = computed(() => event.standings.find((each) => each.player === player.id))
const team = computed(() => rounds.teams.find(({ members }) => members.includes(player.id)))
const corrections = computed(() => rounds.corrections.filter((each) => each.player === player.id))
/** From their table's end until the next deal. The total follows once every table has ended. */
const earned = computed(() => {
  const points = [...games.value.values()].map((game) => game.points?.[player.id])
  return event.stage === 'over' ? undefined : points.find((each) => each !== undefined)
})
</script>

<template>
  <div v-if="line || player.team || earned !== undefined" class="scorecard chalkboard">
    <PlayerTag v-if="room && room.yours.length > 1" :player="player.id" />
    <p v-if="line" class="figures display">
      <span>{{ $t('play.points', line.points) }}</span>
      <span>{{ $t('result.place', { place: line.place, of: rounds.field }) }}</span>
    </p>
    <p v-if="earned !== undefined" class="caption brass">
      {{ $t('guest.earned', { points: signed(earned) }) }}
    </p>
    <p v-if="player.team" class="caption">
      {{ $t('guest.team', { name: player.team }) }}
      <template v-if="team"
        >· {{ $t('guest.teamPlace', { place: team.place, score: team.score }) }}</template
      >
    </p>
    <p v-for="({ points, reason }, nth) in corrections" :key="nth" class="caption">
      {{ $t('guest.corrected', { points: signed(points), reason }) }}
    </p>
  </div>
</template>

<style scoped>
.scorecard {
  flex: none;
  width: calc(100% - var(--gap));
  padding: var(--gap-small) var(--gap);
  overflow-wrap: anywhere;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap);
  justify-content: space-evenly;
}

.caption.brass {
  color: var(--brass);
}
</style>
