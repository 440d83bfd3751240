<script setup lang="ts">
import Sheet from '#ui/kit/Sheet.vue'
import {
  AddPlayerSheet,
  CoachSheet,
  CupSheet,
  HostControls,
  RecordSheet,
  RoundsPart,
  ShakeSheet,
} from '../lazy-parts'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets, type Sheet as Named } from '../stores/sheets'
// These three need no hub, so they come with the app and open even while the Wi-Fi is down.
import MenuSheet from './MenuSheet.vue'
import RulesSheet from './RulesSheet.vue'
import TableSheet from './TableSheet.vue'

defineProps<{ sheet: Named }>()

const sheets = useSheets()
const holder = usePhoneHolder()
</script>

<template>
  <Sheet
    :key="sheet.name"
    class="rise"
    :title="$t(`sheet.${sheet.name}`)"
    :close-label="holder.due ? $t('table.your-turn') : undefined"
    :urge-close="Boolean(holder.due)"
    @close="sheets.close"
  >
    <MenuSheet v-if="sheet.name === 'menu'" />
    <RulesSheet v-else-if="sheet.name === 'rules'" />
    <TableSheet v-else-if="sheet.name === 'table'" />
    <HostControls v-else-if="sheet.name === 'host'" part="menu" @done="sheets.close" />
    <HostControls v-else-if="sheet.name === 'tonight'" part="tonight" />
    <CupSheet v-else-if="sheet.name === 'cup'" :player="sheet.player" />
    <RecordSheet v-else-if="sheet.name === 'record'" :player="sheet.player" />
    <RoundsPart v-else-if="sheet.name === 'circles'" part="circles" />
    <ShakeSheet v-else-if="sheet.name === 'shake'" />
    <AddPlayerSheet v-else-if="sheet.name === 'add-player'" />
    <CoachSheet
      v-else-if="sheet.name === 'practice' || sheet.name === 'review'"
      :name="sheet.name"
    />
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
