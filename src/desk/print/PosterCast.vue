<script setup lang="ts">
import { computed } from 'vue'
import { COLOURS, EMBLEMS } from '#shared/looks'
import Cup from '#ui/cast/Cup.vue'
import type { Character } from '#ui/cast/figure'
import Die from '#ui/Die.vue'

/** One cup accusing another over the dice, in cups one em wide. Each `seed` casts its own pair. */
const { seed } = defineProps<{ seed: number }>()

function actor(nth: number): Character {
  const colour = COLOURS[nth % COLOURS.length] ?? COLOURS[0]
  return { look: { colour, emblem: EMBLEMS[nth % EMBLEMS.length] ?? EMBLEMS[0] } }
}

const pair = computed(() => [actor(seed * 2), actor(seed * 2 + 1)] as const)
</script>

<template>
  <div class="poster-cast" aria-hidden="true">
    <Cup :player="pair[0]" mood="accuse" :gaze="[1, 0]" still />
    <span class="dice"><Die v-for="face in [5, 1, 3]" :key="face" :face /></span>
    <Cup :player="pair[1]" mood="sweat" :gaze="[-1, 0]" flip still />
  </div>
</template>

<style scoped>
.poster-cast {
  position: relative;
  z-index: 1;
  display: flex;
  gap: 0.3em;
  align-items: flex-end;
  justify-content: center;
  margin-bottom: -0.09em;
}

.dice {
  display: flex;
  margin: 0 0 0.25em 0.9em;
  font-size: 0.4em;
}

.dice > * {
  margin: 0 0.06em;
  transform: rotate(-6deg);
}

.dice > :nth-child(2) {
  transform: rotate(7deg);
}
</style>
