<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LeagueView, NightHeading } from '#shared/protocol/league'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'
import { nameAFew, useTimeWords } from '#ui/venue/words'
import NameList, { type Row } from '../NameList.vue'
import { useExport } from './export'
import People from './People.vue'

const { league } = defineProps<{ league: LeagueView }>()
defineEmits<{ season: [id: string]; newSeason: []; night: [row: Row]; person: [row: Row] }>()

const { t } = useI18n()
const time = useTimeWords()
const download = useExport()

const sheet = ref<'standings' | 'results'>('standings')

const seasons = computed(() =>
  league.seasons.map(({ id, name }) => ({
    value: id,
    label: name || t('desk.league.firstSeason'),
  })),
)
/** The events of one night share its date. */
const nights = computed(() => new Set(league.nights.map(({ startedAt }) => startedAt)).size)

function toRow({ id, startedAt, kind, finished, guests, winners }: NightHeading): Row {
  const parts = [
    kind && t(`desk.league.kind.${kind}`),
    t('venue.players', guests),
    !finished && t('desk.league.cutShort'),
    winners.length > 0 && t('desk.league.wonBy', { name: nameAFew(winners) }),
  ]
  return { id, name: time.date(startedAt), detail: parts.filter(Boolean).join(' · ') }
}
</script>

<template>
  <div class="field-row">
    <Field
      :label="t('desk.league.season')"
      :model-value="league.season"
      :options="seasons"
      @update:model-value="$emit('season', $event)"
    />
    <Button @click="$emit('newSeason')">{{ t('desk.league.newSeason') }}</Button>
  </div>
  <p v-if="nights === 0" class="quiet">{{ t('desk.league.empty') }}</p>
  <template v-else>
    <div class="row">
      <Button :aria-pressed="sheet === 'standings'" @click="sheet = 'standings'">
        {{ t('venue.slide.standings') }}
      </Button>
      <Button :aria-pressed="sheet === 'results'" @click="sheet = 'results'">
        {{ t('desk.league.nights', nights) }}
      </Button>
      <Button kind="primary" @click="download({ sheet, season: league.season })">
        {{
          sheet === 'results' ? t('desk.league.exportResults') : t('desk.league.exportStandings')
        }}
      </Button>
    </div>
    <p class="quiet">{{ t('desk.league.ranking') }}</p>
  </template>
  <NameList
    v-if="nights > 0 && sheet === 'results'"
    :key="league.season"
    :items="league.nights"
    :to-row
    @pick="$emit('night', $event)"
  />
  <People
    v-else-if="nights > 0 || league.seasons.length > 1"
    :key="`people ${league.season}`"
    :standings="league.standings"
    @pick="$emit('person', $event)"
  />
</template>
