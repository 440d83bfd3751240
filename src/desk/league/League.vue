<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { LeagueView } from '#shared/protocol/league'
import { useHub } from '#ui/connection/hub'
import Drilldown from '#ui/kit/Drilldown.vue'
import NameForm from '#ui/host/NameForm.vue'
import { useHost } from '#ui/host/host'
import type { Line } from '../NameList.vue'
import PastNight from './PastNight.vue'
import Person from './Person.vue'
import Season from './Season.vue'

type Step = { readonly kind: 'new-season' } | { readonly kind: 'night' | 'person'; line: Line }

const { t } = useI18n()
const hub = useHub()
const { room, run, request } = useHost()

const league = shallowRef<LeagueView>()
/** Undefined is the current one. */
const season = ref<string>()
const step = shallowRef<Step | null>(null)
let loads = 0

const title = computed(() =>
  step.value?.kind === 'new-season' ? t('desk.league.newSeason') : step.value?.line.name,
)

async function load(): Promise<void> {
  const nth = ++loads
  const answer = await request({ type: 'league', season: season.value })
  // A large season can be answered after a small one that was asked for later.
  if (answer && nth === loads) league.value = answer.league
}

async function changed(): Promise<void> {
  await load()
  step.value = null
}

async function openSeason(name: string): Promise<void> {
  if (!(await run({ type: 'new-season', name }))) return
  season.value = undefined
  await changed()
}

// The league is not sent as it changes, so it is asked for whenever an event may have entered it.
watch(
  [
    season,
    hub.status,
    () => room.value.night,
    () => room.value.summary.events.filter(({ state }) => state !== 'running').length,
  ],
  () => hub.status.value === 'online' && load(),
  { immediate: true },
)
</script>

<template>
  <Drilldown v-if="league" :open="step !== null" :title @back="step = null">
    <Season
      :league
      @season="season = $event"
      @new-season="step = { kind: 'new-season' }"
      @night="step = { kind: 'night', line: $event }"
      @person="step = { kind: 'person', line: $event }"
    />
    <template #subpage>
      <PastNight
        v-if="step?.kind === 'night'"
        :night="step.line"
        @person="step = { kind: 'person', line: $event }"
        @deleted="changed"
      />
      <Person v-else-if="step?.kind === 'person'" :person="step.line" :league @changed="changed" />
      <template v-else>
        <p>{{ t('desk.league.newSeasonLine') }}</p>
        <NameForm
          :label="t('desk.league.seasonName')"
          :longest="LIMITS.titleLength"
          @named="openSeason"
        />
      </template>
    </template>
  </Drilldown>
</template>
