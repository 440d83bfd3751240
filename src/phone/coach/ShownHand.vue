<script setup lang="ts">
import Die from '#ui/Die.vue'
import type { ShownDie } from '#ui/games/game'

/** Practice dice, lying open on the felt. `labels` go under them, one each. */
defineProps<{ dice: readonly ShownDie[]; name: string; labels?: readonly string[] }>()
</script>

<template>
  <div class="shown felt" role="group" :aria-label="name">
    <span v-if="!labels" class="name" aria-hidden="true">{{ name }}</span>
    <span v-for="({ face, counts }, nth) in dice" :key="nth" class="pop">
      <Die :face :wild="counts === 'wild'" :dimmed="counts === 'no'" />
      {{ labels?.[nth] }}
    </span>
  </div>
</template>

<style scoped>
.shown {
  --size: clamp(30px, min(9vh - 20px, 12vw), 56px);
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  padding: var(--gap-small) var(--gap);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-card);
  background: var(--felt-dark);
  font-size: var(--text-small);
}

.name {
  width: 100%;
}

.die {
  display: block;
  margin: 0 auto;
  font-size: var(--size);
}
</style>
