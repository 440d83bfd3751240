<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LeagueView } from '#shared/protocol/league'
import NameList, { type Line } from '../NameList.vue'
import { useTimeWords } from '../time'
import { useExport } from './export'
import People from './People.vue'

const { league } = defineProps<{ league: LeagueView }>()
defineEmits<{ season: [id: string]; newSeason: []; night: [line: Line]; person: [line: Line] }>()

const { t } = useI18n()
const time = useTimeWords()
const download = useExport()

const sheet = ref<'standings' | 'results'>('standings')

const nights = computed(() =>
  league.nights.map(({ id, startedAt, guests, winners }) => ({
    id,
    name: time.date(startedAt),
    detail: [
      t('venue.players', guests),
      ...(winners.length > 0 ? [t('venue.league.wonBy', { name: winners.join(', ') })] : []),
    ].join(' · '),
  })),
)
</script>

<template>
  <div class="row">
    <select
      class="field"
      :aria-label="t('venue.league.season')"
      :value="league.season"
      @change="$emit('season', ($event.target as HTMLSelectElement).value)"
    >
      <option v-for="{ id, name } in league.seasons" :key="id" :value="id">
        {{ name || t('venue.league.firstSeason') }}
      </option>
    </select>
    <button class="button" @click="$emit('newSeason')">{{ t('venue.league.newSeason') }}</button>
  </div>
  <p v-if="nights.length === 0" class="quiet">{{ t('venue.league.empty') }}</p>
  <template v-else>
    <div class="row">
      <button class="button" :aria-pressed="sheet === 'standings'" @click="sheet = 'standings'">
        {{ t('venue.slide.standings') }}
      </button>
      <button class="button" :aria-pressed="sheet === 'results'" @click="sheet = 'results'">
        {{ t('venue.league.nights', nights.length) }}
      </button>
      <button class="button primary" @click="download({ sheet, season: league.season })">
        {{
          sheet === 'results' ? t('venue.league.exportResults') : t('venue.league.exportStandings')
        }}
      </button>
    </div>
    <People
      v-if="sheet === 'standings'"
      :standings="league.standings"
      :label="t('venue.league.find')"
      @pick="$emit('person', $event)"
    />
    <NameList v-else :lines="nights" empty="" @pick="$emit('night', $event)" />
  </template>
</template>

<style scoped>
select {
  flex: 9 1 10em;
  width: 0;
}
</style>
