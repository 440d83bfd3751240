<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Match } from '#shared/protocol/tournament'
import { useNight } from '../../stores/night'
import Arrival from './Arrival.vue'

/** Up to four tables of up to ten, side by side. */
const { matches } = defineProps<{ matches: readonly Match[] }>()

const { t } = useI18n()
const night = useNight()

const size = computed(() => {
  const rows = Math.max(...matches.map((match) => match.players.length))
  return Math.min(matches.length > 3 ? 36 : matches.length > 2 ? 46 : 64, 400 / rows)
})
</script>

<template>
  <div class="cards">
    <section v-for="match in matches" :key="match.table" class="felt">
      <h2 class="display">{{ t('table.number', match.table) }}</h2>
      <ul :style="{ fontSize: `${size}px` }">
        <Arrival v-for="id in match.players" :key="id" :player="night.player(id)" />
      </ul>
    </section>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-columns: minmax(0, 850px);
  grid-auto-flow: column;
  grid-template-rows: 100%;
  gap: 24px;
  justify-content: center;
}

.felt {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  padding: 16px 24px;
}

h2 {
  font-size: 72px;
  text-align: center;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 1.8em);
  grid-template-columns: minmax(0, auto);
  place-content: center;
}
</style>
