<script setup lang="ts" generic="Row extends { player: string; place: number | null }">
import PlayerTag from './PlayerTag.vue'

/** Players in order, with this phone's `own` picked out. The slot ends each row. */
defineProps<{ rows: readonly Row[]; own: readonly string[] }>()
</script>

<template>
  <ol class="places">
    <li v-for="row in rows" :key="row.player" :class="{ own: own.includes(row.player) }">
      <span class="display place" :class="{ first: row.place === 1 }">{{ row.place }}</span>
      <PlayerTag :player="row.player" />
      <slot :row />
    </li>
  </ol>
</template>

<style scoped>
.places {
  display: grid;
  gap: var(--gap-small);
  width: 100%;
  text-align: left;
}

li {
  display: grid;
  grid-template-columns: 1.8em minmax(0, 1fr) auto;
  gap: 0 var(--gap);
  align-items: center;
  padding: var(--gap-hair) var(--gap);
  border: var(--gap-hair) solid transparent;
  border-radius: var(--radius);
  background: var(--ink);
}

.own {
  border-color: var(--paper-edge);
}

.place {
  color: var(--text-quiet);
  text-align: center;
}

.first {
  color: var(--brass);
}
</style>
