<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import Rays from '#ui/props/Rays.vue'
import { useSensor } from '../motion/sensor'
import ShakeButton from '../parts/ShakeButton.vue'
import { useSheets } from '../stores/sheets'
import { useCast } from '../table/cast'
import Recap from '../table/Recap.vue'
import { useSentences } from '../table/sentences'
import TableButton from '../table/TableButton.vue'
import { usePressAndHold } from './press-and-hold'
import { useRattle } from './rattle'
import RollingCup from './RollingCup.vue'
import { useThrow } from './throw'

/** The player's own cup, to be shaken, swiped or tapped. `notes` are lines about this round. */
const { game, player, roll } = defineProps<{
  game: GameMessage
  player: string
  notes?: readonly string[]
  roll: () => Promise<unknown>
}>()

const sensor = useSensor()
const sheets = useSheets()
const sentences = useSentences()
const cupOf = useCast()

const toss = useThrow(() => !sheets.current, roll)
const touch = usePressAndHold({ press: toss.grab, release: toss.release, activate: toss.release })
useRattle(toss.rattling, () => player)

const standing = computed(() => sentences.standing(game))
</script>

<template>
  <div class="screen rolling">
    <div class="backdrop" data-layout="ignore"><Rays :count="14" /></div>
    <div class="top">
      <p v-if="standing" data-standing>{{ standing }}</p>
      <Recap v-else />
      <p v-for="note in notes" :key="note" class="coach">{{ note }}</p>
    </div>
    <button class="middle" :aria-label="$t('tray.roll')" v-on="touch" @contextmenu.prevent>
      <span class="display title cut">
        {{ sensor.state === 'on' ? $t('tray.shake') : $t('tray.roll-now') }}
      </span>
      <span>{{ sensor.state === 'on' ? $t('tray.or-tap') : $t('tray.tap') }}</span>
      <RollingCup
        :player="cupOf(player)"
        :rattling="toss.rattling.value"
        :tumbling="toss.tumbling.value"
      />
    </button>
    <div class="controls">
      <TableButton :game />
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
