<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LeagueView, NightHeading } from '#shared/protocol/league'
import type { Line } from '../NameList.vue'
import { useTimeWords } from '#ui/venue/time'
import { someOf } from '#ui/venue/words'
import { useExport } from './export'
import Pages from './Pages.vue'
import People from './People.vue'

const { league } = defineProps<{ league: LeagueView }>()
defineEmits<{ season: [id: string]; newSeason: []; night: [line: Line]; person: [line: Line] }>()

const { t } = useI18n()
const time = useTimeWords()
const download = useExport()

const sheet = ref<'standings' | 'results'>('standings')

/** The events of one night share its date. */
const nights = computed(() => new Set(league.nights.map(({ startedAt }) => startedAt)).size)

function line({ id, startedAt, kind, finished, guests, winners }: NightHeading): Line {
  const parts = [
    kind && t(`desk.league.kind.${kind}`),
    t('venue.players', guests),
    !finished && t('desk.league.cutShort'),
    winners.length > 0 && t('desk.league.wonBy', { name: someOf(winners) }),
  ]
  return { id, name: time.date(startedAt), detail: parts.filter(Boolean).join(' · ') }
}
</script>

<template>
  <div class="row">
    <select
      class="field"
      :aria-label="t('desk.league.season')"
      :value="league.season"
      @change="$emit('season', ($event.target as HTMLSelectElement).value)"
    >
      <option v-for="{ id, name } in league.seasons" :key="id" :value="id">
        {{ name || t('desk.league.firstSeason') }}
      </option>
    </select>
    <button class="button" @click="$emit('newSeason')">{{ t('desk.league.newSeason') }}</button>
  </div>
  <p v-if="nights === 0" class="quiet">{{ t('desk.league.empty') }}</p>
  <template v-else>
    <div class="row">
      <button class="button" :aria-pressed="sheet === 'standings'" @click="sheet = 'standings'">
        {{ t('venue.slide.standings') }}
      </button>
      <button class="button" :aria-pressed="sheet === 'results'" @click="sheet = 'results'">
        {{ t('desk.league.nights', nights) }}
      </button>
      <button class="button primary" @click="download({ sheet, season: league.season })">
        {{
          sheet === 'results' ? t('desk.league.exportResults') : t('desk.league.exportStandings')
        }}
      </button>
    </div>
    <p class="quiet">{{ t('desk.league.ranking') }}</p>
  </template>
  <Pages
    v-if="nights > 0 && sheet === 'results'"
    :key="league.season"
    :items="league.nights"
    :line
    @pick="$emit('night', $event)"
  />
  <People
    v-else-if="nights > 0 || league.seasons.length > 1"
    :key="`people ${league.season}`"
    :standings="league.standings"
    @pick="$emit('person', $event)"
  />
</template>

<style scoped>
select {
  flex: 9 1 10em;
  width: 0;
}
</style>
