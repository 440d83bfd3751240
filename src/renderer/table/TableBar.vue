<script setup lang="ts">
import type { GameMessage } from '#shared/protocol/game'
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'
import JoinCorner from './JoinCorner.vue'

/** The top of the stage while these games are in play. The slot says what they are. */
defineProps<{ games: readonly GameMessage[]; roomy: boolean }>()
</script>

<template>
  <div class="header top-bar">
    <slot />
    <div class="tools">
      <SheetButton :sheet="{ name: 'rules', table: games[0]?.table ?? 1 }" />
      <MenuButton />
    </div>
    <JoinCorner :games :roomy />
  </div>
</template>

<style scoped>
.header {
  position: relative;
  display: flex;
  gap: var(--gap);
  align-items: flex-start;
  white-space: nowrap;
  will-change: transform;
}

.tools {
  --target: 52px;
  --text-body: var(--tv-1);
  --gap: var(--space-2);
  --gap-large: var(--space-3);
  --stroke: 3px;
  --drop: 0 4px 0 var(--ink);

  display: flex;
  gap: var(--space-3);
}
</style>
