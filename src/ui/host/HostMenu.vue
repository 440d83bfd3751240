<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { runningEvent } from '#shared/formats'
import Tabs from '../kit/Tabs.vue'
import { inVenueEvent } from './end-commands'
import PartyPage from './game/PartyPage.vue'
import PickerPage from './game/PickerPage.vue'
import PlayPage from './game/PlayPage.vue'
import RulesPage from './game/RulesPage.vue'
import { useHost } from './host'
import JoinPage from './join/JoinPage.vue'
import PlayersPage from './players/PlayersPage.vue'
import RoomPage from './room/RoomPage.vue'
import SettingsPage from './room/SettingsPage.vue'

/** A page adds one of the last two tabs by filling the slot of that name. */
const TABS = [
  { id: 'game', icon: 'play' },
  { id: 'players', icon: 'cup' },
  { id: 'settings', icon: 'switches' },
  { id: 'room', icon: 'locked' },
  { id: 'join', icon: 'wifi' },
  { id: 'venue', icon: 'crown', optional: true },
  { id: 'sound', icon: 'sound', optional: true },
] as const

const slots = defineSlots<Record<string, () => unknown>>()

const { t } = useI18n()
const { room, liveGame, wide } = useHost()

const tab = ref<(typeof TABS)[number]['id']>('game')
const party = computed(() => (room.value.rounds ? null : runningEvent(room.value)))
const tabs = computed(() =>
  TABS.filter((it) => !('optional' in it) || slots[it.id]).map((it) => ({
    ...it,
    label: t(`host.tab.${it.id}`),
  })),
)
</script>

<template>
  <Tabs v-model="tab" :tabs :signs="wide">
    <template v-if="tab === 'game'">
      <PartyPage v-if="party" :event="party" />
      <PlayPage v-else-if="liveGame || inVenueEvent(room)" />
      <!-- The TV's lobby picks and starts a game itself. -->
      <RulesPage v-else-if="wide" />
      <PickerPage v-else />
    </template>
    <PlayersPage v-else-if="tab === 'players'" />
    <SettingsPage v-else-if="tab === 'settings'" />
    <RoomPage v-else-if="tab === 'room'" />
    <JoinPage v-else-if="tab === 'join'" />
    <slot v-else :name="tab" />
  </Tabs>
</template>
