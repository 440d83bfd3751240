<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { seatsOf } from '#shared/games/index'
import { stillIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { usePreferences } from '../stores/preferences'
import SeatCup from './SeatCup.vue'
import { seatsInView } from './turn'

/** As many of the cups round the player on turn as there is room for. The table sheet has them all. */
const { game } = defineProps<{ game: GameMessage }>()

const ACROSS = 3
const LINE = 18
const CUP = { least: 34, most: 96, height: 1.5 }

const { room } = useHub()
const preferences = usePreferences()
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('space'))

const layout = computed(() => {
  const seats = stillIn(seatsOf(game))
  const words = LINE * (room.value?.hints ? 4.6 : 2.4) * (preferences.largeText ? 1.25 : 1)
  const fit = Math.floor(height.value / (words + CUP.least * CUP.height))
  const shown = seatsInView(seats, game.active, fit * ACROSS)
  const rows = Math.ceil(shown.length / ACROSS)
  const cup = Math.min(CUP.most, width.value / 5, (height.value / rows - words) / CUP.height)
  return { shown, style: { '--cup': `${cup}px`, '--across': Math.ceil(shown.length / rows) } }
})
</script>

<template>
  <div ref="space" class="company">
    <ol :style="layout.style" :aria-label="$t('sheet.table')">
      <SeatCup v-for="seat in layout.shown" :key="seat.player" :game :seat />
    </ol>
  </div>
</template>

<style scoped>
.company {
  position: relative;
  flex: 1 1 0;
}

ol {
  --across: 1;
  position: absolute;
  inset: 0;
  display: flex;
  flex-wrap: wrap;
  place-content: space-evenly;
}

li {
  width: calc(97% / var(--across));
}
</style>
