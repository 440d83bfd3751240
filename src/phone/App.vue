<script setup lang="ts">
import { computed, watch } from 'vue'
import { useHub } from '#ui/connection/hub'
import Frame from './Frame.vue'
import { RoundsPart } from './lazy-parts'
import { useShakeListening } from './motion/sensor'
import Banners from './parts/Banners.vue'
import TopBar from './parts/TopBar.vue'
import { useScreen } from './screens/route'
import GuestSheet from './sheets/GuestSheet.vue'
import { useOwnPlayers } from './stores/own-players'
import { useSheets } from './stores/sheets'
import TableScreen from './table/TableScreen.vue'

const hub = useHub()
const own = useOwnPlayers()
const sheets = useSheets()
const screen = useScreen()

const shutOut = computed(() => hub.status.value === 'replaced' || hub.status.value === 'refused')
const seating = computed(() => Boolean(hub.room.value?.seating))

// What needs the guest now is never left under a sheet.
watch([() => own.loss, shutOut, seating], (now) => now.some(Boolean) && sheets.close())
// The coach gives way to a real game.
watch(screen, (now) => {
  const coaching = sheets.current?.name === 'practice' || sheets.current?.name === 'review'
  if (coaching && now === TableScreen) sheets.close()
})
useShakeListening(() => hub.status.value === 'online' && own.players.length > 0 && !sheets.current)
</script>

<template>
  <Frame :screen>
    <template #bar><TopBar /></template>
    <template #notes>
      <RoundsPart
        v-if="hub.room.value?.rounds"
        :part="screen === TableScreen && !sheets.current ? 'strip' : 'mark'"
      />
      <Banners />
    </template>
    <GuestSheet v-if="sheets.current" :sheet="sheets.current" />
  </Frame>
</template>
