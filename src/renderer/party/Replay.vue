<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { Moment } from '#shared/protocol/event'
import type { GameMessage } from '#shared/protocol/game'
import { DELAYS } from '#shared/pace'
import RevealScreen from '../reveal/RevealScreen.vue'
import { TableSounds } from '../sound/table-sounds'

const LENGTH = DELAYS.relaxed.reveal.big

/** Shows each moment again as the reveal that it was. */
const { moments } = defineProps<{ moments: readonly Moment[] }>()
const emit = defineEmits<{ done: [] }>()

/** Taken once, or each room message would start the reveal's clock again. */
const reveals = moments.map(({ game, public: view, payment }, turn) => ({
  type: 'game',
  table: 0,
  game,
  turn,
  phase: 'reveal',
  public: view,
  payment,
  tier: 'big',
  active: null,
  winner: null,
  paused: false,
  clock: { total: LENGTH, left: LENGTH },
  standIns: [],
  jury: null,
  predictions: null,
  envelopes: [],
  lastHand: false,
  points: null,
  story: null,
  lastRound: [],
  comment: null,
  records: null,
  private: {},
})) as GameMessage[]

const nth = ref(0)
const game = computed(() => reveals[nth.value])

useIntervalFn(() => (nth.value + 1 < reveals.length ? nth.value++ : emit('done')), LENGTH)
</script>

<template>
  <section class="screen" data-phase="replay">
    <div v-if="game" :key="nth">
      <RevealScreen
        :game
        :label="
          $t('evening.moment', { nth: nth + 1, of: reveals.length, game: moments[nth]?.number })
        "
        @skip="emit('done')"
      />
      <TableSounds :game />
    </div>
    <p class="stamp display" data-layout="ignore">{{ $t('evening.replay') }}</p>
  </section>
</template>

<style scoped>
.stamp {
  position: absolute;
  z-index: 2;
  top: 8px;
  right: 0;
  left: 0;
  width: max-content;
  margin: auto;
  padding: 0 var(--space-5);
  border: 3px solid var(--ink);
  border-radius: var(--radius-tag);
  background: var(--pink);
  color: var(--ink);
  font-size: var(--tv-2);
}
</style>
