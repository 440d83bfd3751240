<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { specOf } from '#shared/games/index'
import type { GameMessage, Vote } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { usePhoneSender } from '../stores/sender'
import FriendlyButton from '../venue/FriendlyButton.vue'
import SeatOverview from './SeatOverview.vue'

/** For players who are out, and latecomers. */
const { game, player } = defineProps<{ game: GameMessage; player: string }>()

const VOTES: readonly Vote[] = ['true', 'bluff']

const { room } = useHub()
const { run } = usePhoneSender()
const open = computed(() => specOf(game.game).standing(game.public) !== null)
const role = computed(() => {
  if (game.public.seats.some((seat) => seat.player === player)) return 'out'
  return hasVenueEvent(room.value) ? 'watching' : 'late'
})
</script>

<template>
  <SeatOverview :game />
  <div class="controls">
    <FriendlyButton :player />
    <p class="small quiet">{{ $t(`juror.${role}`) }}</p>
    <p class="brass">{{ open ? $t('juror.question') : $t('juror.wait') }}</p>
    <div class="row">
      <button
        v-for="says in VOTES"
        :key="says"
        class="button wide display"
        :class="says"
        :disabled="!open"
        :aria-pressed="game.votes?.[player] === says"
        @click="run({ type: 'vote', player, turn: game.turn, says })"
      >
        {{ $t(`juror.says.${says}`) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.display {
  font-size: 1.4em;
}

.true {
  color: var(--green-text);
}

.bluff {
  color: var(--red-text);
}

.button[aria-pressed='true'] {
  background: var(--brass);
  color: var(--ink);
}
</style>
