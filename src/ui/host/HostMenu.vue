<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import TabRail from './controls/TabRail.vue'
import GamePage from './game/GamePage.vue'
import HostFrame from './HostFrame.vue'
import JoinPage from './join/JoinPage.vue'
import PlayersPage from './players/PlayersPage.vue'
import RoomPage from './room/RoomPage.vue'
import SettingsPage from './room/SettingsPage.vue'

const OWN_TABS = ['game', 'players', 'settings', 'room', 'join'] as const

/** A page adds a tab of its own with a label and the slot of that name. */
const { venueLabel, deviceLabel } = defineProps<{
  wide?: boolean
  picker?: boolean
  venueLabel?: string
  deviceLabel?: string
}>()
defineEmits<{ done: [] }>()

const { t } = useI18n()
const tab = ref('game')
const tabs = computed(() => [
  ...OWN_TABS.map((id) => ({ id, label: t(`host.tab.${id}`) })),
  ...(venueLabel ? [{ id: 'venue', label: venueLabel }] : []),
  ...(deviceLabel ? [{ id: 'device', label: deviceLabel }] : []),
])
</script>

<template>
  <HostFrame :wide @done="$emit('done')">
    <TabRail v-model="tab" :tabs>
      <GamePage v-if="tab === 'game'" :picker />
      <PlayersPage v-else-if="tab === 'players'" />
      <SettingsPage v-else-if="tab === 'settings'" />
      <RoomPage v-else-if="tab === 'room'" />
      <JoinPage v-else-if="tab === 'join'" />
      <slot v-else :name="tab" />
    </TabRail>
  </HostFrame>
</template>
