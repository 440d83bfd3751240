<script setup lang="ts">
import type { Component } from 'vue'
import Sheet from '#ui/kit/Sheet.vue'
import { HostControls } from '../parts/host-controls'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets, type Sheet as Named } from '../stores/sheets'
import AddPlayerSheet from './AddPlayerSheet.vue'
import CupSheet from './CupSheet.vue'
import MenuSheet from './MenuSheet.vue'
import RulesSheet from './RulesSheet.vue'
import ShakeSheet from './ShakeSheet.vue'
import TableSheet from './TableSheet.vue'

defineProps<{ sheet: Named }>()

const SHEETS: Record<Exclude<Named['name'], 'host' | 'tonight'>, Component> = {
  menu: MenuSheet,
  rules: RulesSheet,
  table: TableSheet,
  shake: ShakeSheet,
  'add-player': AddPlayerSheet,
  cup: CupSheet,
}

const sheets = useSheets()
const holder = usePhoneHolder()
</script>

<template>
  <Sheet
    :key="sheet.name"
    :title="$t(`sheet.${sheet.name}`)"
    :close-label="holder.due ? $t('table.your-turn') : undefined"
    :urge-close="Boolean(holder.due)"
    @close="sheets.close"
  >
    <HostControls v-if="sheet.name === 'host'" part="menu" @done="sheets.close" />
    <HostControls v-else-if="sheet.name === 'tonight'" part="tonight" />
    <component
      :is="SHEETS[sheet.name]"
      v-else
      v-bind="'player' in sheet ? { player: sheet.player } : {}"
    />
  </Sheet>
</template>

<style scoped>
.sheet {
  flex: 1;
  align-self: center;
  width: 100%;
  max-width: 34em;
  animation: rise 0.2s ease-out;
}

@keyframes rise {
  from {
    transform: translateY(1em);
    opacity: 0;
  }
}
</style>
