<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import { uiGame } from '#ui/games/index'
import BidRecord from './BidRecord.vue'
import type { TableSeat } from './seats'

/** The one note beside a seat: that it is out, what it said this round, or else its record. */
defineProps<{ game: GameId; seat: TableSeat; width: number }>()
</script>

<template>
  <span v-if="seat.left === 0" class="note">{{ $t('table.onJury') }}</span>
  <span v-else-if="seat.said" class="note" data-said>
    <component :is="uiGame(game).Said" :said="seat.said" flat />
  </span>
  <BidRecord
    v-else-if="seat.record"
    class="note"
    :record="seat.record"
    :width
    :in-words="seat.role === 'bidder'"
  />
</template>

<style scoped>
.note {
  display: flex;
  align-items: center;
  height: 36px;
  padding: 0 var(--space-2);
  border-radius: var(--radius-card);
  background: var(--shade);
  color: var(--paper);
  font-size: var(--tv-1);
  white-space: nowrap;
}
</style>
