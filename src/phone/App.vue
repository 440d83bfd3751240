<script setup lang="ts">
import { computed, watch } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useTranslator } from '#ui/i18n/translator'
import { useStayAwake } from '#ui/stay-awake'
import { useForcedDark } from './device/forced-dark'
import { RoundsPart } from './lazy-parts'
import { useShakeListening } from './motion/sensor'
import Banners from './parts/Banners.vue'
import TopBar from './parts/TopBar.vue'
import { useScreen } from './screens/route'
import OpenSheet from './sheets/OpenSheet.vue'
import { usePhoneHolder } from './stores/phone-holder'
import { usePreferences } from './stores/preferences'
import { useOwnPlayers } from './stores/own-players'
import { useSheets } from './stores/sheets'
import { useSilentSwitch } from './stores/silent-switch'
import { useTableCues } from './table/cues'
import TableScreen from './table/TableScreen.vue'
import TurnBand from './table/TurnBand.vue'

const hub = useHub()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const sheets = useSheets()
const preferences = usePreferences()
const screen = useScreen()
const forcedDark = useForcedDark()

const online = computed(() => hub.status.value === 'online')
const shutOut = computed(() => hub.status.value === 'replaced' || hub.status.value === 'refused')
const seating = computed(() => Boolean(hub.room.value?.seating))
const onTurn = computed(() => online.value && holder.due && !holder.game?.paused)
const inPlay = computed(() => screen.value === TableScreen && holder.game?.phase === 'play')

watch(() => preferences.language, useTranslator().setLanguage)
// What needs the guest now is never left under a sheet.
watch([() => own.loss, shutOut, seating], (now) => now.some(Boolean) && sheets.close())
// The coach gives way to a real game.
watch(screen, (now) => {
  const coaching = sheets.current?.name === 'practice' || sheets.current?.name === 'review'
  if (coaching && now === TableScreen) sheets.close()
})
useStayAwake(window)
useSilentSwitch()
useTableCues()
useShakeListening(() => online.value && own.players.length > 0 && !sheets.current)
</script>

<template>
  <div
    class="phone kit scale-phone on-dark wallpaper"
    :class="{ 'on-turn': onTurn, large: preferences.largeText, 'forced-dark': forcedDark }"
  >
    <template v-if="!sheets.current">
      <TurnBand v-if="inPlay && holder.game" :game="holder.game" />
      <TopBar v-else />
    </template>
    <RoundsPart
      v-if="hub.room.value?.rounds"
      :part="screen === TableScreen && !sheets.current ? 'strip' : 'mark'"
    />
    <Banners />
    <main v-show="!sheets.current">
      <component :is="screen" />
    </main>
    <OpenSheet v-if="sheets.current" :sheet="sheets.current" />
  </div>
</template>
