<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import NameRow from './NameRow.vue'

/** Up to forty names in alphabetical order, which is how a guest finds their own in a crowd. */
defineProps<{ players: readonly PlayerView[] }>()
</script>

<template>
  <ul class="directory felt" :class="{ roomy: players.length <= 30 }">
    <NameRow v-for="player in players" :key="player.id" class="name" :player seating>
      <span class="visually-hidden">{{ $t('play.table', player.table ?? 0) }}</span>
      <span class="number display centre-grid" aria-hidden="true">{{ player.table }}</span>
    </NameRow>
  </ul>
</template>

<style scoped>
.directory {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(10, minmax(0, 1fr));
  gap: 6px 20px;
  padding: 20px 24px;
  font-size: 34px;
}

.roomy {
  font-size: 40px;
}

.name {
  padding-left: 8px;
  border-radius: 14px;
  background: rgba(10, 7, 6, 0.45);
}

.number {
  align-self: stretch;
  min-width: 1.6em;
  padding: 0 8px;
  border-radius: 14px;
  background: var(--brass);
  color: var(--ink);
  font-size: 1.15em;
}
</style>
