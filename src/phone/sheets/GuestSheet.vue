<script setup lang="ts">
import type { Sheet } from '../stores/sheets'
import AddPlayerSheet from './AddPlayerSheet.vue'
import CupSheet from './CupSheet.vue'
import MenuSheet from './MenuSheet.vue'
import RulesSheet from './RulesSheet.vue'
import ShakeSheet from './ShakeSheet.vue'
import TableSheet from './TableSheet.vue'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <CupSheet v-if="sheet.name === 'cup'" :player="sheet.player" />
  <MenuSheet v-else-if="sheet.name === 'menu'" />
  <RulesSheet v-else-if="sheet.name === 'rules'" />
  <TableSheet v-else-if="sheet.name === 'table'" />
  <ShakeSheet v-else-if="sheet.name === 'shake'" />
  <AddPlayerSheet v-else />
</template>
