<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHost } from '../host'
import EventList from './EventList.vue'
import { useStandings } from './standings'

const { t } = useI18n()
const { room } = useHost()
const { title, rows, measure, note, jurors, events } = useStandings(() => room.value.summary)

const rankings = computed(() =>
  [
    { title: title.value, measure: measure.value, rows: rows.value },
    { title: t('host.tonight.jury'), measure: t('host.tonight.right-votes'), rows: jurors.value },
  ].filter((ranking) => ranking.rows.length > 0),
)
</script>

<template>
  <p v-if="rows.length === 0">{{ t('host.tonight.empty') }}</p>
  <p v-else class="quiet">{{ note }}</p>
  <section v-for="ranking in rankings" :key="ranking.title" class="ranking panel">
    <h2 class="display heading">{{ ranking.title }}</h2>
    <p class="quiet measure">{{ ranking.measure }}</p>
    <ol>
      <li v-for="{ player, place, name, score } in ranking.rows" :key="player">
        <span class="brass">{{ place }}</span>
        <bdi>{{ name }}</bdi>
        <span>{{ score }}</span>
      </li>
    </ol>
  </section>
  <EventList v-if="events.length > 0" :events />
</template>

<style scoped>
.ranking {
  padding: 0.7em;
}

.measure {
  text-align: right;
}

li {
  display: grid;
  gap: 0.5em;
  grid-template-columns: 1.4em minmax(0, 1fr) auto;
  padding: 0.15em 0;
  overflow-wrap: anywhere;
}
</style>
