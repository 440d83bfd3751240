<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { LeagueView, NightHeading } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'
import Prompt from '#ui/kit/Prompt.vue'
import Stepper from '#ui/kit/Stepper.vue'
import { nameAFew, useTimeWords } from '#ui/venue/words'
import NameList, { type Row } from '../NameList.vue'
import { openPrintPage } from '../print/open'
import ExportButtons from './ExportButtons.vue'
import People from './People.vue'

const { league } = defineProps<{ league: LeagueView }>()
const emit = defineEmits<{
  changed: []
  season: [id: string]
  newSeason: []
  night: [row: Row]
  person: [row: Row]
}>()

const { t } = useI18n()
const time = useTimeWords()
const { room, run } = useHost()

const sheet = ref<'standings' | 'results' | 'teams'>('standings')

const seasons = computed(() =>
  league.seasons.map(({ id, name }) => ({
    value: id,
    label: name || t('desk.league.firstSeason'),
  })),
)
/** The events of one night share its date. */
const nights = computed(() => new Set(league.nights.map(({ startedAt }) => startedAt)).size)

const best = computed(() => league.seasons.find(({ id }) => id === league.season)?.best)
const current = computed(() => league.seasons.slice(-1)[0]?.id === league.season)
const hasRounds = computed(() => league.nights.some(({ kind }) => kind === 'rounds'))

async function countBest(nights: number): Promise<void> {
  if (await run({ type: 'count-best', best: nights })) emit('changed')
}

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
  <Prompt v-if="current && !best" :text="t('desk.league.oldPoints')">
    <Button kind="primary" @click="$emit('newSeason')">{{ t('desk.league.switch') }}</Button>
  </Prompt>
  <Stepper
    v-else-if="current && best"
    class="best"
    :model-value="best"
    :name="t('desk.league.bestNights')"
    :least="1"
    :most="LIMITS.bestNights"
    @update:model-value="countBest"
  />
  <p v-if="nights === 0" class="quiet">{{ t('desk.league.empty') }}</p>
  <template v-else>
    <div class="row">
      <Button :aria-pressed="sheet === 'standings'" @click="sheet = 'standings'">
        {{ t('venue.slide.standings') }}
      </Button>
      <Button :aria-pressed="sheet === 'results'" @click="sheet = 'results'">
        {{ t('desk.league.nights', nights) }}
      </Button>
      <Button
        v-if="league.teams.length > 0"
        :aria-pressed="sheet === 'teams'"
        @click="sheet = 'teams'"
        >{{ t('pub.teams') }}</Button
      >
    </div>
    <ExportButtons
      :scope="{ season: league.season }"
      :sheets="sheet === 'results' && hasRounds ? ['results', 'rounds'] : [sheet]"
    >
      <Button v-if="current" icon="pencil" @click="openPrintPage(room.code, 'season')">{{
        t('desk.league.printBoard')
      }}</Button>
    </ExportButtons>
    <p class="quiet">
      {{ t('desk.league.ranking') }} <template v-if="best">{{ t('pub.best', best) }}.</template>
    </p>
  </template>
  <ol v-if="sheet === 'teams' && league.teams.length > 0" class="teams">
    <li v-for="{ name, place, points, nights: played } in league.teams" :key="name" class="row">
      <span class="display accent heading">{{ place }}</span>
      <bdi>{{ name }}</bdi>
      <span class="caption"
        >{{ t('play.points', points) }} · {{ t('desk.league.nights', played) }}</span
      >
    </li>
  </ol>
  <NameList
    v-else-if="nights > 0 && sheet === 'results'"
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

<style scoped>
.best {
  max-width: 24em;
}

.teams {
  display: grid;
  gap: var(--gap);
}
</style>
