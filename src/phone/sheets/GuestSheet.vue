<script setup lang="ts">
import { AddPlayerSheet, HostControls, RecordSheet, RoundsPart, ShakeSheet } from '../lazy-parts'
import { useSheets, type Sheet } from '../stores/sheets'
// It needs no hub, so it comes with the app and opens even while the Wi-Fi is down.
import MenuSheet from './MenuSheet.vue'
import OpenSheet from './OpenSheet.vue'

/** The sheets of a phone that has joined a room. */
defineProps<{ sheet: Sheet }>()

const sheets = useSheets()
</script>

<template>
  <OpenSheet :sheet>
    <MenuSheet v-if="sheet.name === 'menu'" />
    <HostControls v-else-if="sheet.name === 'host'" part="menu" @done="sheets.close" />
    <HostControls v-else-if="sheet.name === 'tonight'" part="tonight" />
    <RecordSheet v-else-if="sheet.name === 'record'" :player="sheet.player" />
    <RoundsPart v-else-if="sheet.name === 'circles'" part="circles" />
    <ShakeSheet v-else-if="sheet.name === 'shake'" />
    <AddPlayerSheet v-else-if="sheet.name === 'add-player'" />
  </OpenSheet>
</template>
