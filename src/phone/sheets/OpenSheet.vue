<script setup lang="ts">
import Sheet from '#ui/kit/Sheet.vue'
import { CoachSheet, CupSheet } from '../lazy-parts'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets, type Sheet as Named } from '../stores/sheets'
// These two need no hub, so they come with the app and open even while the Wi-Fi is down.
import RulesSheet from './RulesSheet.vue'
import TableSheet from './TableSheet.vue'

/** A sheet about the game or a cup, or else the one in the slot. */
defineProps<{ sheet: Named; title?: string }>()

const sheets = useSheets()
const holder = usePhoneHolder()
</script>

<template>
  <Sheet
    :key="sheet.name"
    class="rise"
    :title="title ?? $t(`sheet.${sheet.name}`)"
    :close-label="holder.awaited ? $t('table.your-turn') : undefined"
    :urge-close="holder.awaited"
    @close="sheets.close"
  >
    <RulesSheet v-if="sheet.name === 'rules'" :asked="sheet.game" />
    <TableSheet v-else-if="sheet.name === 'table'" />
    <CupSheet v-else-if="sheet.name === 'cup'" :player="sheet.player" />
    <CoachSheet
      v-else-if="sheet.name === 'practice' || sheet.name === 'review'"
      :name="sheet.name"
    />
    <slot v-else />
  </Sheet>
</template>

<style scoped>
.sheet {
  flex: 1;
  align-self: center;
  width: 100%;
  max-width: 34em;
  animation-duration: 0.2s;
}
</style>
