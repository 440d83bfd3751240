<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { specOf } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { usePhoneSender } from '../stores/sender'
import FriendlyButton from '../venue/FriendlyButton.vue'
import Ballot from './Ballot.vue'
import TableButton from './TableButton.vue'
import TableView from './TableView.vue'

/** For players who are out, and latecomers. */
const { game, player } = defineProps<{ game: GameMessage; player: string }>()

const { room } = useHub()
const { run } = usePhoneSender()
const role = computed(() => {
  if (game.public.seats.some((seat) => seat.player === player)) return 'out'
  return hasVenueEvent(room.value) ? 'watching' : 'late'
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
      <Ballot
        :open="specOf(game.game).standing(game.public) !== null"
        :vote="game.votes?.[player]"
        @vote="run({ type: 'vote', player, turn: game.turn, says: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.own {
  flex: none;
  justify-content: center;
}
</style>
