<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameId } from '#shared/games/index'
import Ribbon from '#ui/props/Ribbon.vue'
import { textWidth } from '../stage/text-size'
import NamedLine from './NamedLine.vue'
import SeatHints from './SeatHints.vue'
import type { TableSeat } from './seats'
import SeatStakes from './SeatStakes.vue'

/** In pixels: the ribbon's padding, and a small letter's width at each size. */
const FRAME = 42
const LETTER = { large: 30, medium: 22, small: 18 }

/** The player on turn, by their full name. The slot goes beside their stakes. */
const { seat, name } = defineProps<{ game: GameId; seat: TableSeat; name: string }>()

const { t } = useI18n()

const size = computed(() => {
  const room = (seat.place.width - FRAME) / textWidth(t('table.turn', { name }))
  return `var(--tv-${room >= LETTER.large ? 4 : room >= LETTER.medium ? 3 : 2})`
})
/** A word that must be split anyway need not start a line of its own. */
const split = computed(() =>
  name.split(' ').some((word) => textWidth(word) * LETTER.small > seat.place.width - FRAME),
)
</script>

<template>
  <div class="turn-label pop">
    <Ribbon class="banner-of-turn" :style="{ fontSize: size }">
      <NamedLine :class="{ split }" message="table.turn" :name data-name data-prompt />
    </Ribbon>
    <div class="under">
      <SeatHints class="hints" :game :seat :width="seat.place.width / 3" />
      <span v-if="seat.chips === undefined" class="stakes-tag"><SeatStakes :game :seat /></span>
      <div class="clock"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.turn-label {
  display: grid;
  grid-template-columns: 100%;
  justify-items: center;
  width: 100%;
  animation-delay: 0.3s;
}

.banner-of-turn {
  --gap-large: var(--space-4);
  --gap-small: var(--space-1);
  z-index: 1;
  max-width: 100%;
}

.banner-of-turn p {
  display: grid;
  align-items: center;
  min-height: 66px;
  line-height: 1;
}

.split :deep(bdi) {
  word-break: break-all;
}

.under {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: var(--space-2);
  align-items: start;
  width: 100%;
}

.stakes-tag {
  display: flex;
  grid-column: 2;
  padding: var(--space-2) var(--space-3);
  border-radius: 0 0 var(--radius-tag) var(--radius-tag);
  background: var(--ink);
}

.hints {
  justify-self: end;
  margin-top: var(--space-4);
}

.clock {
  grid-column: 3;
  z-index: 1;
}
</style>
