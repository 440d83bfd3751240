<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import SheetButton from '../parts/SheetButton.vue'
import { useNight } from '../stores/night'

/** The first few places off the podium, and the way to all of them. */
defineProps<{ table: number; places: readonly { player: string; place: number }[] }>()

const LINES = 4

const night = useNight()
</script>

<template>
  <div class="runners-up minor" :class="{ chalkboard: places.length > 0 }">
    <ol v-if="places.length > 0">
      <li v-for="{ player, place } in places.slice(0, LINES)" :key="player">
        <span class="place display">{{ place }}</span>
        <Cup :player="night.player(player)" still />
        <ShortName data-name :name="night.player(player).name" />
      </li>
    </ol>
    <SheetButton :sheet="{ name: 'scorecard', table }" small />
  </div>
</template>

<style scoped>
.runners-up {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4) var(--space-4);
}

li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  font-size: var(--tv-2);
}

.place {
  flex: none;
  width: 1em;
  text-align: center;
}
</style>
