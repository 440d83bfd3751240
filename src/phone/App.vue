<script setup lang="ts">
import { computed, watch } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useTranslator } from '#ui/i18n/translator'
import { useStayAwake } from '#ui/stay-awake'
import { useForcedDark } from './device/forced-dark'
import { downloadSheetsWhen } from './lazy-parts'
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

watch(() => preferences.language, useTranslator().setLanguage)
// What needs the guest now is never left under a sheet.
watch([() => own.loss, shutOut, seating], (now) => now.some(Boolean) && sheets.close())
useStayAwake(window)
useSilentSwitch()
useTableCues()
downloadSheetsWhen(() => holder.game)
useShakeListening(() => online.value && own.players.length > 0 && !sheets.current)
</script>

<template>
  <div
    class="phone scale-phone"
    :class="{ 'on-turn': onTurn, large: preferences.largeText, 'forced-dark': forcedDark }"
  >
    <TopBar v-if="!sheets.current" />
    <Banners />
    <main v-show="!sheets.current">
      <component :is="screen" />
    </main>
    <OpenSheet v-if="sheets.current" :sheet="sheets.current" />
  </div>
</template>

<style scoped>
.phone {
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: max(6px, env(safe-area-inset-top)) max(10px, env(safe-area-inset-right))
    max(10px, env(safe-area-inset-bottom)) max(10px, env(safe-area-inset-left));
}

.large {
  --text-zoom: 1.25;
  font-size: 1.25em;
}

main {
  display: flex;
  flex: 1;
  min-height: 0;
}

.on-turn::after {
  content: '';
  position: absolute;
  inset: 0;
  border: 4px solid var(--brass);
  border-radius: 1.2em;
  box-shadow: inset 0 0 1em rgba(242, 193, 91, 0.5);
  pointer-events: none;
  animation: flash 0.9s ease-out;
}

@keyframes flash {
  from {
    background: rgba(242, 193, 91, 0.7);
  }
}
</style>
