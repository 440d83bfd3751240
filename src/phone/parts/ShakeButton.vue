<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import { useSensor } from '../motion/sensor'
import { useSheets } from '../stores/sheets'

/** `quiet` is for screens with something more pressing. */
defineProps<{ quiet?: boolean }>()

const sensor = useSensor()
const sheets = useSheets()

function turnOn(): void {
  if (sensor.state === 'insecure') sheets.open({ name: 'shake' })
  else void sensor.ask()
}
</script>

<template>
  <Button
    v-if="sensor.state === 'insecure' || sensor.state === 'off'"
    :kind="quiet ? 'plain' : 'primary'"
    :class="{ offer: quiet }"
    @click="turnOn"
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <rect x="8" y="4" width="8" height="16" rx="2" transform="rotate(15 12 12)" />
      <path d="M3.5 8 2 13.5M22 10.5 20.5 16" />
    </svg>
    {{ $t('sheet.shake') }}
  </Button>
  <p
    v-else-if="sensor.state === 'denied' || sensor.state === 'missing'"
    class="caption"
    role="status"
  >
    {{ $t(`shake.${sensor.state}`) }}
  </p>
</template>

<style scoped>
.offer {
  align-self: center;
  border: 2px solid currentColor;
  border-radius: var(--radius-speech);
  font-family: var(--font-text);
}

svg {
  flex: none;
  width: 1.5em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 2;
}
</style>
