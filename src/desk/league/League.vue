<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { LeagueView } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import NameForm from '#ui/host/NameForm.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import type { Row } from '../NameList.vue'
import PastNight from './PastNight.vue'
import Person from './Person.vue'
import Season from './Season.vue'

type Subpage = { readonly kind: 'new-season' } | { readonly kind: 'night' | 'person'; row: Row }

const { t } = useI18n()
const { hub, room, run, request } = useHost()

const league = shallowRef<LeagueView>()
/** Undefined is the current one. */
const season = ref<string>()
const subpage = shallowRef<Subpage | null>(null)
let loads = 0

const title = computed(() =>
  subpage.value?.kind === 'new-season' ? t('desk.league.newSeason') : subpage.value?.row.name,
)

function isRounds({ id }: Row): boolean {
  return league.value?.nights.find((night) => night.id === id)?.kind === 'rounds'
}

async function load(): Promise<void> {
  const nth = ++loads
  const answer = await request({ type: 'league', season: season.value })
  // A large season can be answered after a small one that was asked for later.
  if (answer && nth === loads) league.value = answer.league
}

async function changed(): Promise<void> {
  await load()
  subpage.value = null
}

async function openSeason(name: string): Promise<void> {
  const best = league.value?.seasons.slice(-1)[0]?.best
  if (!(await run({ type: 'new-season', name, best }))) return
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
  <Drilldown v-if="league" :open="subpage !== null" :title @back="subpage = null">
    <Season
      :league
      @season="season = $event"
      @changed="load"
      @new-season="subpage = { kind: 'new-season' }"
      @night="subpage = { kind: 'night', row: $event }"
      @person="subpage = { kind: 'person', row: $event }"
    />
    <template #subpage>
      <PastNight
        v-if="subpage?.kind === 'night'"
        :night="subpage.row"
        :rounds="isRounds(subpage.row)"
        @person="subpage = { kind: 'person', row: $event }"
        @deleted="changed"
      />
      <Person
        v-else-if="subpage?.kind === 'person'"
        :person="subpage.row"
        :league
        @changed="changed"
      />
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
