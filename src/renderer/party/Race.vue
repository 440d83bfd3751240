<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import type { EventStanding } from '#shared/protocol/event'
import { layLanes } from './lanes'
import RaceLane from './RaceLane.vue'

/** How long the old order is on show before the cups set off. */
const AT_THE_LINE_MS = 1200

const { standings } = defineProps<{ standings: readonly EventStanding[] }>()

const off = useTimeout(AT_THE_LINE_MS)
const track = computed(() => layLanes(standings))
</script>

<template>
  <ol class="race" :aria-label="$t('party.standings')">
    <RaceLane
      v-for="lane in track.lanes"
      :key="lane.line.player"
      :lane
      :off
      :width="track.width"
      :height="track.height"
    />
  </ol>
</template>

<style scoped>
.race {
  position: relative;
}
</style>
