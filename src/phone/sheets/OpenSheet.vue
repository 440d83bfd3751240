<script setup lang="ts">
import Sheet from '#ui/kit/Sheet.vue'
import { GuestSheet, HostControls } from '../lazy-parts'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets, type Sheet as Named } from '../stores/sheets'

defineProps<{ sheet: Named }>()

const sheets = useSheets()
const holder = usePhoneHolder()
</script>

<template>
  <Sheet
    :key="sheet.name"
    :class="{ 'on-dark': sheet.name === 'host' }"
    :title="$t(`sheet.${sheet.name}`)"
    :close-label="holder.due ? $t('table.your-turn') : undefined"
    :urge-close="Boolean(holder.due)"
    @close="sheets.close"
  >
    <HostControls v-if="sheet.name === 'host'" part="menu" @done="sheets.close" />
    <HostControls v-else-if="sheet.name === 'tonight'" part="tonight" />
    <GuestSheet v-else :sheet />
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
