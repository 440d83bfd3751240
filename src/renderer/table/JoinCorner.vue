<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import QrCode from '#ui/QrCode.vue'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'

/** How to join in mid-game, and who has. At a `roomy` table, tall hats leave no line free beside the QR. */
const { games } = defineProps<{ games: readonly GameMessage[]; roomy: boolean }>()

const night = useNight()

/** The latest first, so that each is named as they come. */
const latecomers = computed(() => {
  // In Rounds, nobody at a table is waiting for its next game.
  if (night.room?.rounds) return []
  // At a party, the players of a ring that has ended are only watching.
  const tables = night.room?.event ? [...night.games.values()] : games
  const seated = new Set(tables.flatMap((game) => game.public.seats.map((seat) => seat.player)))
  const waiting = night.room?.players.filter(
    ({ id, table }) => games.some((game) => game.table === table) && !seated.has(id),
  )
  return (waiting ?? []).reverse()
})
</script>

<template>
  <div class="join-corner">
    <template v-if="night.room?.join">
      <div class="door">
        <p class="quiet">{{ night.room.join.typed }}</p>
        <p class="code display">{{ night.room.code }}</p>
      </div>
      <QrCode class="scan" :text="night.room.join.url" :label="$t('host.scan-qr')" />
    </template>
    <p v-if="latecomers[0]" class="late" :class="{ roomy }">
      <ShortName :name="latecomers[0].name" />
      <span class="quiet">{{ $t('table.latecomers', latecomers.length - 1) }}</span>
    </p>
  </div>
</template>

<style scoped>
.join-corner {
  display: flex;
  gap: var(--gap);
  align-items: flex-start;
  text-align: right;
}

.door {
  line-height: 1;
}

.code {
  font-size: var(--tv-2);
  letter-spacing: 0.06em;
}

.scan {
  width: 120px;
}

.late {
  position: absolute;
  top: 66px;
  right: 136px;
  display: flex;
  gap: var(--space-2);
  max-width: 620px;
  line-height: 1.15;
}

.roomy {
  top: 130px;
  right: 0;
  flex-direction: column;
  gap: 0;
  max-width: 340px;
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-tag);
  background: var(--ink);
}
</style>
