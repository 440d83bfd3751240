<script setup lang="ts">
import { computed } from 'vue'
import type { EventStanding } from '#shared/protocol/event'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import CheckedIn from '#ui/venue/CheckedIn.vue'

/** Those who are called to the final, best first. */
const { players, standings } = defineProps<{
  players: readonly PlayerView[]
  standings: readonly EventStanding[]
}>()

const finalists = computed(() =>
  players
    .map((player) => ({
      player,
      points: standings.find((line) => line.player === player.id)?.points ?? 0,
    }))
    .sort((a, b) => b.points - a.points),
)
</script>

<template>
  <div class="finalists">
    <h2 class="display cut">{{ $t('show.finalists') }}</h2>
    <ul>
      <li v-for="{ player, points } in finalists" :key="player.id">
        <Cup :player :mood="player.entry === 'seated' ? 'laugh' : 'turn'" />
        <ShortName class="display" data-name :name="player.name" />
        <span class="brass">
          <CheckedIn v-if="player.entry === 'seated'" :label="$t('venue.here')" />
          {{ $t('play.points', points) }}
        </span>
      </li>
    </ul>
    <p>{{ $t('show.predict') }}</p>
  </div>
</template>

<style scoped>
.finalists {
  display: grid;
  grid-template-columns: 100%;
  align-content: space-evenly;
  font-size: var(--tv-2);
  text-align: center;
}

h2 {
  font-size: var(--tv-4);
}

ul {
  display: flex;
  justify-content: center;
}

li {
  display: flex;
  flex: 0 1 340px;
  flex-direction: column;
  gap: var(--gap-small);
  align-items: center;
  min-width: 0;
  padding: 0 var(--gap-small);
}

bdi {
  max-width: 100%;
}

.cup {
  --size: 180px;
  font-size: var(--size);
}
</style>
