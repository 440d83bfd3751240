<script setup lang="ts">
import { useMediaQuery, useUrlSearchParams } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHost } from '#ui/host/host'
import Moderation from '#ui/host/players/Moderation.vue'
import PlayerPrompts from '#ui/host/players/PlayerPrompts.vue'
import StorageNotices from '#ui/host/room/StorageNotices.vue'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import Prompt from '#ui/kit/Prompt.vue'
import Tabs from '#ui/kit/Tabs.vue'
import RehearsalTag from '#ui/rounds/RehearsalTag.vue'
import Logo from '#ui/venue/Logo.vue'
import Announce from './Announce.vue'
import League from './league/League.vue'
import PlayerDetails from './players/PlayerDetails.vue'
import PlayerSearch from './players/PlayerSearch.vue'
import Screens from './Screens.vue'
import Tonight from './Tonight.vue'
import VenueSettings from './venue/VenueSettings.vue'

const TABS = {
  tournament: 'host.tonight.name',
  players: 'host.tab.players',
  announce: 'desk.tab.announce',
  screens: 'desk.tab.screens',
  venue: 'host.tab.venue',
  league: 'venue.league',
}

/** Everything that the staff can do. `secret` is the host key or the console's token. */
const { laptop } = defineProps<{ secret: string; laptop: boolean }>()

const { t } = useI18n()
const { hub, room, run } = useHost()
const roomy = useMediaQuery('(min-width: 1100px)')

// Kept in the address, so that a reload or the way back from printing finds the same tab.
const address = useUrlSearchParams<{ tab?: string }>()
const query = ref('')
const picked = ref<string | null>(null)

const tabs = computed(() => Object.entries(TABS).map(([id, key]) => ({ id, label: t(key) })))
const tab = computed(() => Object.keys(TABS).find((id) => id === address.tab) ?? 'tournament')
const player = computed(
  () => hub.player(picked.value) ?? room.value.desk.removed.find(({ id }) => id === picked.value),
)

const phones = computed(() => {
  const guests = room.value.players.filter(({ bot }) => !bot)
  return { online: guests.filter(({ online }) => online).length, of: guests.length }
})
const unconfirmed = computed(() =>
  laptop ? room.value.desk.consoles.filter(({ confirmed }) => !confirmed) : [],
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
  <Tabs :model-value="tab" class="desk" :tabs @update:model-value="openTab">
    <template #start>
      <div class="brand">
        <Logo v-if="room.logo" class="mark" :path="room.logo" />
        <p class="caption">
          <bdi class="display heading">{{ room.venueName || 'Rattlecup' }}</bdi>
          {{ t('venue.desk') }} · {{ room.code }}
        </p>
      </div>
    </template>
    <template #end>
      <RehearsalTag v-if="room.rounds?.rehearsal" />
      <p v-else-if="roomy && phones.of > 0" class="caption">{{ t('desk.online', phones) }}</p>
    </template>
    <div class="prompts stack">
      <Prompt v-for="{ id, pin } in unconfirmed" :key="id" :text="t('desk.console.ask', { pin })">
        <Button @click="run({ type: 'revoke-console', console: id })">
          {{ t('host.reclaim.refuse') }}
        </Button>
        <Button kind="primary" @click="run({ type: 'confirm-console', console: id })">
          {{ t('desk.console.confirm') }}
        </Button>
      </Prompt>
      <PlayerPrompts />
    </div>
    <StorageNotices dismissible />
    <Drilldown :open="player !== undefined" :title="player?.name" @back="picked = null">
      <Tonight v-if="tab === 'tournament'" @player="picked = $event" @list="listTable">
        <div v-if="roomy" class="aside stack">
          <Card class="stack"
            ><PlayerSearch v-model="query" :most="5" @pick="picked = $event"
          /></Card>
          <Announce />
        </div>
      </Tonight>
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
      <Card v-else><League :key="room.desk.restores" /></Card>
      <template #subpage><PlayerDetails v-if="player" :player /></template>
    </Drilldown>
  </Tabs>
</template>

<style scoped>
.desk {
  --margin: clamp(var(--space-2), 2vw, var(--space-7));
}

.desk.bar > :deep(.tab-bar) {
  margin: 0;
  padding: var(--gap) var(--margin);
  border-bottom: var(--stroke) solid var(--ink);
  border-radius: 0;
}

.desk > :deep(.tab-panel) {
  padding: var(--gap-large) var(--margin);
}

.desk :deep([role='tablist']) {
  flex-basis: auto;
}

.brand {
  display: flex;
  flex: 1 1 12em;
  gap: var(--gap);
  align-items: center;
}

.mark {
  font-size: var(--text-title);
}

bdi {
  display: table;
  color: var(--text);
}

/* Somebody is waiting for an answer, however far down the tables the staff have scrolled. */
.prompts {
  position: sticky;
  z-index: 1;
  top: 0;
}

.desk .prompts:empty {
  display: none;
}

.aside {
  flex: 0 0 33%;
}
</style>
