<script setup lang="ts">
import { useMediaQuery, useUrlSearchParams } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { useHost } from '#ui/host/host'
import Moderation from '#ui/host/players/Moderation.vue'
import Card from '#ui/kit/Card.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import Announce from './Announce.vue'
import DeskTabs from './DeskTabs.vue'
import League from './league/League.vue'
import PlayerDetails from './players/PlayerDetails.vue'
import PlayerSearch from './players/PlayerSearch.vue'
import Screens from './Screens.vue'
import Finished from './tournament/Finished.vue'
import Running from './tournament/Running.vue'
import SetUp from './tournament/SetUp.vue'
import VenueSettings from './venue/VenueSettings.vue'

const TABS = ['tournament', 'players', 'announce', 'screens', 'venue', 'league']

/** Everything that the staff can do. `secret` is the host key or the console's token. */
defineProps<{ secret: string; laptop: boolean }>()

const { t } = useI18n()
const hub = useHub()
const { room } = useHost()
const roomy = useMediaQuery('(min-width: 1100px)')

// Kept in the address, so that a reload or the way back from printing finds the same tab.
const address = useUrlSearchParams<{ tab?: string }>()
const query = ref('')
const picked = ref<string | null>(null)

const tabs = computed(() => TABS.map((id) => ({ id, label: t(`desk.tab.${id}`) })))
const tab = computed(() => TABS.find((id) => id === address.tab) ?? 'tournament')
const player = computed(
  () => hub.player(picked.value) ?? room.value.desk.removed.find(({ id }) => id === picked.value),
)

function openTab(id: string): void {
  address.tab = id
  picked.value = null
}

function listTable(table: number | null): void {
  query.value = String(table ?? '')
  openTab('players')
}

// A pick must not wait for its player to come back, and open by itself then.
watch(player, (still) => still ?? (picked.value = null))
</script>

<template>
  <DeskTabs :model-value="tab" :tabs :laptop @update:model-value="openTab">
    <Drilldown :open="player !== undefined" :title="player?.name" @back="picked = null">
      <template v-if="tab === 'tournament'">
        <SetUp v-if="!room.tournament" />
        <Finished v-else-if="room.tournament.stage === 'over'" :tournament="room.tournament" />
        <Running v-else :tournament="room.tournament" @player="picked = $event" @list="listTable">
          <div v-if="roomy" class="aside stack">
            <Announce />
            <Card class="stack"
              ><PlayerSearch v-model="query" :most="5" @pick="picked = $event"
            /></Card>
          </div>
        </Running>
      </template>
      <Card v-else-if="tab === 'players'">
        <Moderation>
          <template #above>
            <h2 class="display heading">{{ t('venue.players', room.players.length) }}</h2>
          </template>
          <PlayerSearch v-model="query" :most="30" @pick="picked = $event" />
        </Moderation>
      </Card>
      <Announce v-else-if="tab === 'announce'" />
      <Screens v-else-if="tab === 'screens'" :laptop />
      <Card v-else-if="tab === 'venue'"><VenueSettings :secret /></Card>
      <Card v-else><League /></Card>
      <template #subpage><PlayerDetails v-if="player" :player /></template>
    </Drilldown>
  </DeskTabs>
</template>

<style scoped>
.aside {
  flex: 0 0 33%;
}
</style>
