<script setup lang="ts">
import type { Character } from '#ui/cast/figure'
import Rays from '#ui/props/Rays.vue'
import { useSensor } from '../motion/sensor'
import ShakeButton from '../parts/ShakeButton.vue'
import { useSheets } from '../stores/sheets'
import RollingCup from './RollingCup.vue'
import { useThrow } from './throw'

/** A cup, to be shaken, swiped or tapped. The TV sees it rattle if it is a `player`'s. */
const { player, roll } = defineProps<{ cup: Character; player?: string; roll: () => unknown }>()

const sensor = useSensor()
const sheets = useSheets()

const { rattling, tumbling, touch } = useThrow(
  () => !sheets.current,
  roll,
  () => player,
)
</script>

<template>
  <div class="screen rolling">
    <div class="backdrop" data-layout="ignore"><Rays :count="14" /></div>
    <div class="top"><slot /></div>
    <button class="middle" :aria-label="$t('tray.roll')" v-on="touch" @contextmenu.prevent>
      <span class="display title cut">
        {{ sensor.state === 'on' ? $t('tray.shake') : $t('tray.roll-now') }}
      </span>
      <span>{{ sensor.state === 'on' ? $t('tray.or-tap') : $t('tray.tap') }}</span>
      <RollingCup :player="cup" :rattling :tumbling />
    </button>
    <div class="controls">
      <slot name="controls" />
      <ShakeButton quiet />
    </div>
  </div>
</template>

<style scoped>
.top {
  display: grid;
  gap: var(--gap-small);
  overflow-wrap: anywhere;
}

.screen > .middle {
  gap: 0;
  padding: 0;
  overflow: visible;
  touch-action: none;
}

.controls {
  --text-quiet: var(--ivory);
}

.rays {
  opacity: 0.06;
}

/* The near edge of the table. */
.backdrop::after {
  --oval: 50% 50% 0 0 / 24% 24% 0 0;
  content: '';
  position: absolute;
  top: 60%;
  left: -50%;
  width: 200%;
  height: 100%;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--oval);
  background: radial-gradient(closest-side at 50% 25%, var(--felt), var(--felt-dark) 220%);
  box-shadow:
    0 0 0 24px var(--wood),
    0 0 0 27px var(--ink);
}
</style>
