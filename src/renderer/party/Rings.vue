<script setup lang="ts">
import type { TimedEvent } from '#shared/protocol/event'
import type { GameMessage } from '#shared/protocol/game'
import Wall from '../scenery/Wall.vue'
import { TableSounds } from '../sound/table-sounds'
import PauseCard from '../table/PauseCard.vue'
import PartyHeader from './PartyHeader.vue'
import RingInPlay from './RingInPlay.vue'
import RingReveal from './RingReveal.vue'
import { useSpotlight } from './spotlight'

/** Two rings side by side, under one bell. */
defineProps<{ event: TimedEvent; rings: readonly GameMessage[] }>()

const spotlight = useSpotlight()
</script>

<template>
  <section class="screen rings">
    <Wall />
    <PartyHeader :event :games="rings" :roomy="false" />
    <section
      v-for="game in rings"
      :key="game.table"
      class="ring"
      :aria-label="$t('play.table', game.table)"
      :data-phase="game.phase"
      :data-lit="game.table === spotlight.table"
    >
      <div class="cloth felt" aria-hidden="true" data-layout="ignore" />
      <RingReveal
        v-if="game.phase === 'reveal' && !game.paused"
        :game
        :lit="game.table === spotlight.table"
      />
      <RingInPlay v-else :game :lit="game.table === spotlight.table" />
      <TableSounds v-if="game.table === spotlight.table" :game />
    </section>
    <div v-if="rings[0]?.paused" class="halt"><PauseCard /></div>
  </section>
</template>

<style scoped>
.ring {
  position: absolute;
  top: 206px;
  left: 96px;
  width: 852px;
  height: 820px;
}

.ring + .ring {
  left: 972px;
}

.cloth {
  position: absolute;
  inset: 64px -8px -120px;
  border: var(--space-4) solid var(--wood);
  border-radius: var(--space-8);
  box-shadow:
    0 0 0 var(--stroke) var(--ink),
    inset 0 0 0 var(--stroke) var(--ink);
  will-change: transform;
}

.halt {
  position: absolute;
  z-index: 2;
  top: 566px;
  left: 400px;
  width: 1120px;
  height: 230px;
  text-align: center;
}
</style>
