<script setup lang="ts">
import { useUrlSearchParams } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import Drilldown from '#ui/kit/Drilldown.vue'
import Tabs from '#ui/kit/Tabs.vue'
import { useHost } from '#ui/host/host'
import PlayerPrompts from '#ui/host/players/PlayerPrompts.vue'
import StorageNotices from '#ui/host/room/StorageNotices.vue'
import League from './league/League.vue'
import Announce from './Announce.vue'
import ConsolePrompts from './screens/ConsolePrompts.vue'
import Finished from './tournament/Finished.vue'
import PlayerDetails from './players/PlayerDetails.vue'
import PlayerSearch from './players/PlayerSearch.vue'
import Running from './tournament/Running.vue'
import VenueSettings from './venue/VenueSettings.vue'
import Screens from './screens/Screens.vue'
import SetUp from './tournament/SetUp.vue'

const TABS = ['tournament', 'players', 'announce', 'screens', 'venue', 'league']

/** Everything that the staff can do. `secret` is the host key or the console's token. */
defineProps<{ secret: string; laptop?: boolean }>()

const { t } = useI18n()
const hub = useHub()
const { room } = useHost()

// Kept in the address, so that a reload or the way back from printing finds the same tab.
const address = useUrlSearchParams<{ tab?: string }>()
const tab = computed({
  get: () => TABS.find((id) => id === address.tab) ?? 'tournament',
  set: (id) => (address.tab = id),
})
const query = ref('')
const picked = ref<string | null>(null)

const tabs = computed(() => TABS.map((id) => ({ id, label: t(`desk.tab.${id}`) })))
const entrant = computed(
  () => hub.player(picked.value) ?? room.value.desk.removed.find(({ id }) => id === picked.value),
)

function listTable(table: number | null): void {
  query.value = String(table ?? '')
  tab.value = 'players'
}

// A pick must not wait for its player to come back, and open by itself then.
watch(entrant, (still) => still ?? (picked.value = null))
</script>

<template>
  <div class="desk stack">
    <div class="prompts stack">
      <ConsolePrompts v-if="laptop" />
      <PlayerPrompts />
    </div>
    <StorageNotices dismissible />
    <Drilldown :open="entrant !== undefined" :title="entrant?.name" @back="picked = null">
      <Tabs v-model="tab" :tabs>
        <template v-if="tab === 'tournament'">
          <SetUp v-if="!room.tournament" />
          <Finished v-else-if="room.tournament.stage === 'over'" :tournament="room.tournament" />
          <Running
            v-else
            :tournament="room.tournament"
            @player="picked = $event"
            @list="listTable"
          />
        </template>
        <PlayerSearch v-else-if="tab === 'players'" v-model="query" @player="picked = $event" />
        <Announce v-else-if="tab === 'announce'" />
        <Screens v-else-if="tab === 'screens'" :laptop />
        <VenueSettings v-else-if="tab === 'venue'" :secret />
        <League v-else />
      </Tabs>
      <template #subpage><PlayerDetails v-if="entrant" :player="entrant" /></template>
    </Drilldown>
  </div>
</template>

<style scoped>
/* Somebody is waiting for an answer, however far down the tables the staff have scrolled. */
.prompts {
  position: sticky;
  z-index: 1;
  top: 0;
  flex: none;
  background: var(--room-dark);
}

.prompts:empty {
  display: none;
}

.desk :deep(.rail .button) {
  flex-basis: 4.6em;
  padding-inline: 0.25em;
}

/* Side by side where there is room, and one under another where there is not. */
.desk :deep(.tiles),
.desk :deep(.columns) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
}

.desk :deep(.columns) {
  gap: 1.2em 2em;
  align-items: start;
}
</style>
