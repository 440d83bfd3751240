<script setup lang="ts">
import { computed, watch, type Component } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useTranslator } from '#ui/i18n/translator'
import { useStayAwake } from '#ui/stay-awake'
import { useForcedDark } from './device/forced-dark'
import { usePhoneHolder } from './stores/phone-holder'
import { usePreferences } from './stores/preferences'
import { useSheets } from './stores/sheets'
import { useSilentSwitch } from './stores/silent-switch'
import { useTableCues } from './table/cues'
import TableScreen from './table/TableScreen.vue'
import TurnBand from './table/TurnBand.vue'

/** What lies round any screen of a phone. `bar` is its top, except in play. */
const { screen } = defineProps<{ screen: Component }>()
defineSlots<Record<'bar' | 'notes' | 'default', () => unknown>>()

const hub = useHub()
const holder = usePhoneHolder()
const sheets = useSheets()
const preferences = usePreferences()
const forcedDark = useForcedDark()

const onTurn = computed(() => hub.status.value === 'online' && holder.awaited)
const inPlay = computed(() => screen === TableScreen && holder.game?.phase === 'play')

watch(() => preferences.language, useTranslator().setLanguage)
useStayAwake(window)
useSilentSwitch()
useTableCues()
</script>

<template>
  <div
    class="phone kit scale-phone on-dark wallpaper"
    :class="{ 'on-turn': onTurn, large: preferences.largeText, 'forced-dark': forcedDark }"
  >
    <template v-if="!sheets.current">
      <TurnBand v-if="inPlay && holder.game" :game="holder.game" />
      <slot v-else name="bar" />
    </template>
    <slot name="notes" />
    <main v-show="!sheets.current">
      <component :is="screen" />
    </main>
    <slot />
  </div>
</template>
