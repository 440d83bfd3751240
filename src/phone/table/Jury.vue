<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { LIMITS } from '#shared/limits'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import OffTurn from '../off-turn/OffTurn.vue'
import FriendlyButton from '../venue/FriendlyButton.vue'
import TableButton from './TableButton.vue'
import TableView from './TableView.vue'

/** For players who are out, and latecomers. */
const { game, player } = defineProps<{ game: GameMessage; player: string }>()

const { room, games } = useHub()
const role = computed(() => {
  if (game.public.seats.some((seat) => seat.player === player)) return 'out'
  // At a party there may be no seat to come: their own ring has ended, or it is the final, or full.
  const { event, players = [] } = room.value ?? {}
  const unseated = event && (games.value.size > 1 || event.final || players.length > LIMITS.table)
  return unseated || hasVenueEvent(room.value) ? 'watching' : 'late'
})
</script>

<template>
  <div class="screen play seated">
    <TableView :game company />
    <div class="own stack">
      <p class="coach">{{ $t(`juror.${role}`) }}</p>
      <FriendlyButton :player />
    </div>
    <TableButton :game />
    <div class="controls">
      <OffTurn :game :player juror />
    </div>
  </div>
</template>

<style scoped>
.own {
  flex: none;
  justify-content: center;
}
</style>
