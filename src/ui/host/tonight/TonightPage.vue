<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import Card from '../../kit/Card.vue'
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
  <p v-else class="caption">{{ note }}</p>
  <Card v-for="ranking in rankings" :key="ranking.title" as="section">
    <h2 class="display heading">{{ ranking.title }}</h2>
    <p class="caption measure">{{ ranking.measure }}</p>
    <ol>
      <li v-for="{ player, place, name, score } in ranking.rows" :key="player">
        <span class="accent">{{ place }}</span>
        <bdi>{{ name }}</bdi>
        <span>{{ score }}</span>
      </li>
    </ol>
  </Card>
  <EventList v-if="events.length > 0" :events />
</template>

<style scoped>
.measure {
  text-align: right;
}

li {
  display: grid;
  gap: var(--gap);
  grid-template-columns: 1.4em minmax(0, 1fr) auto;
  padding-top: var(--gap-small);
  overflow-wrap: anywhere;
}
</style>
