<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import type { Component } from 'vue'
import { vFocus } from '../parts/focus'
import { useHolder } from '../stores/holder'
import { useSheets, type Sheet } from '../stores/sheets'
import AddPlayerSheet from './AddPlayerSheet.vue'
import CupSheet from './CupSheet.vue'
import HostSheet from './HostSheet.vue'
import MenuSheet from './MenuSheet.vue'
import RulesSheet from './RulesSheet.vue'
import ShakeSheet from './ShakeSheet.vue'
import TableSheet from './TableSheet.vue'
import TonightSheet from './TonightSheet.vue'

defineProps<{ sheet: Sheet }>()

const SHEETS: Record<Sheet['name'], Component> = {
  menu: MenuSheet,
  rules: RulesSheet,
  table: TableSheet,
  shake: ShakeSheet,
  'add-player': AddPlayerSheet,
  host: HostSheet,
  tonight: TonightSheet,
  cup: CupSheet,
}

const sheets = useSheets()
const holder = useHolder()
onKeyStroke('Escape', (event) => event.defaultPrevented || sheets.close())
</script>

<template>
  <main :key="sheet.name" class="sheet">
    <div class="bar">
      <h1 v-focus class="display" tabindex="-1">{{ $t(`sheet.${sheet.name}`) }}</h1>
      <button class="button" :class="{ primary: holder.due }" @click="sheets.close">
        {{ holder.due ? $t('table.your-turn') : $t('close') }}
      </button>
    </div>
    <div class="page" tabindex="0" role="group" :aria-label="$t(`sheet.${sheet.name}`)">
      <component
        :is="SHEETS[sheet.name]"
        v-bind="'player' in sheet ? { player: sheet.player } : {}"
      />
    </div>
  </main>
</template>

<style scoped>
.sheet {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-self: center;
  width: 100%;
  max-width: 34em;
  min-height: 0;
  animation: rise 0.2s ease-out;
}

.bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em 0.5em;
  align-items: center;
  justify-content: space-between;
  padding: 0.2em 4px 0.5em;
}

h1 {
  flex: 1 1 6em;
  font-size: 1.3em;
}

.bar .button {
  min-height: 44px;
}

.page {
  flex: 1;
  padding: 4px;
  overflow: hidden auto;
}

@keyframes rise {
  from {
    transform: translateY(1em);
    opacity: 0;
  }
}
</style>
