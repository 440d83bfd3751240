<script setup lang="ts">
import { useSheets } from '../stores/sheets'

defineProps<{ size: number }>()

const sheets = useSheets()
</script>

<template>
  <button :aria-label="$t('sheet.add-bot')" @click="sheets.open({ name: 'add-bot' })">
    <svg :width="size" viewBox="-100 -270 200 290" aria-hidden="true">
      <path class="outline" d="M-74-12L-58-168Q0-188 58-168L74-12Q0 12-74-12Z" />
      <path d="M-26-90H26M0-116V-64" stroke-width="11" />
    </svg>
    <span class="label">{{ $t('lobby.robot') }}</span>
  </button>
</template>

<style scoped>
svg {
  stroke: var(--quiet);
  stroke-linecap: round;
}

.outline {
  fill: var(--shade);
  stroke-dasharray: 12 16;
  stroke-width: 6;
}

.label {
  padding: 0 var(--space-3);
  border-radius: var(--radius-tag);
  background: var(--ink);
  color: var(--quiet);
  font-size: var(--tv-1);
  line-height: 1.4;
}
</style>
