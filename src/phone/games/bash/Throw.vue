<script setup lang="ts">
import { computed } from 'vue'
import type { BashView } from '#shared/games/bash/view'
import Cup from '#ui/Cup.vue'
import Die from '#ui/Die.vue'
import { LIFTS } from '#ui/games/bash/game'
import { useNames } from '../../parts/names'

const { view, progress } = defineProps<{ view: BashView; progress: number }>()

const { lookOf } = useNames()
const claimant = computed(() => view.reveal?.claim.player ?? '')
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
        <Cup v-else :look="lookOf(claimant)" />
      </template>
    </p>
  </div>
</template>

<style scoped>
.throw {
  display: flex;
  gap: 0.2em;
  font-size: min(30vmin, 20vh + 20px);
}
</style>
