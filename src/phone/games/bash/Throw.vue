<script setup lang="ts">
import { computed } from 'vue'
import type { BashView } from '#shared/games/bash/view'
import Cup from '#ui/cast/Cup.vue'
import Die from '#ui/Die.vue'
import { LIFTS } from '#ui/games/bash/game'
import { tint } from '#ui/tint'
import { useNames } from '../../parts/names'
import Ladder from './Ladder.vue'

const { view, progress } = defineProps<{ view: BashView; progress: number }>()

const { cupOf } = useNames()
const claimant = computed(() => view.reveal?.claim.player ?? '')
const claimed = computed(() => tint(cupOf(claimant.value).look.colour))
/** After a give-up there is no hand, and the cups stay down. */
const shown = computed(() =>
  LIFTS.map((at, nth) => (at <= progress ? view.reveal?.hands[claimant.value]?.[nth] : undefined)),
)
</script>

<template>
  <div>
    <p class="throw">
      <template v-for="(face, nth) in shown" :key="nth">
        <Die v-if="face" class="pop" :face data-lifted />
        <Cup v-else :player="cupOf(claimant)" mood="sweat" />
      </template>
    </p>
    <Ladder v-if="view.reveal" :score="view.reveal.claim.score" :style="claimed" />
  </div>
</template>

<style scoped>
.throw {
  --size: min(28vmin, 16vh + 20px);
  display: flex;
  gap: var(--space-5);
  align-items: center;
  font-size: var(--size);
}

.ladder {
  --text-quiet: var(--ivory);
  --wall-edge: var(--ink);
  width: 90%;
  margin-top: var(--space-4);
}

@media (max-height: 640px) {
  .throw {
    margin-bottom: auto;
  }

  .ladder {
    display: none;
  }
}
</style>
