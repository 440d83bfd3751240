<script setup lang="ts">
import Die from '#ui/Die.vue'
import type { ShownDie } from '#ui/games/game'
import { DIE_GAP } from './floor'

/** The dice under a lifted cup, of which `seen` show their faces. `change` takes one, or adds one. */
defineProps<{ hand: readonly ShownDie[]; seen: number; change: number }>()
</script>

<template>
  <div class="tray" :style="{ gap: `${DIE_GAP}px` }" data-hand>
    <template v-for="({ face, counts }, nth) in hand" :key="nth">
      <Die v-if="nth >= hand.length + change" empty />
      <Die
        v-else-if="nth < seen"
        :face
        :wild="counts === 'wild'"
        :dimmed="counts === 'no'"
        data-seen
      />
      <Die v-else face="?" dimmed />
    </template>
    <Die v-if="change > 0" class="regained" />
  </div>
</template>

<style scoped>
.tray {
  display: flex;
}

.regained {
  animation: pop 0.28s 0.5s var(--pop) backwards;
}
</style>
