<script setup lang="ts">
import { useSensor } from '../motion/sensor'
import { useSheets } from '../stores/sheets'

/** `quiet` is for screens with a more pressing button. */
defineProps<{ quiet?: boolean }>()

const sensor = useSensor()
const sheets = useSheets()

function turnOn(): void {
  if (sensor.state === 'insecure') sheets.open({ name: 'shake' })
  else void sensor.ask()
}
</script>

<template>
  <button
    v-if="sensor.state === 'insecure' || sensor.state === 'off'"
    class="button"
    :class="{ primary: !quiet }"
    @click="turnOn"
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <rect x="8" y="4" width="8" height="16" rx="2" transform="rotate(15 12 12)" />
      <path d="M3.5 8 2 13.5M22 10.5 20.5 16" />
    </svg>
    {{ $t('sheet.shake') }}
  </button>
  <p v-else-if="sensor.state !== 'on'" class="quiet small" role="status">
    {{ $t(`shake.${sensor.state}`) }}
  </p>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.5em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 2;
}
</style>
