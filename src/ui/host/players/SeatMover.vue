<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import Icon from '../../Icon.vue'
import Cup from '../../Cup.vue'
import { useLiveGame } from '../game/live-game'
import { useHost } from '../host'
import { usePlayerWords } from './player-words'
import { swapped } from './ring-order'

const { player } = defineProps<{ player: PlayerView }>()

const { t } = useI18n()
const { status } = usePlayerWords()
const game = useLiveGame()
const { room, run } = useHost()

const ring = computed(() => room.value.players.map(({ id }) => id))
const seat = computed(() => ring.value.indexOf(player.id))
/** A tournament draws its own seats. */
const movable = computed(() => ring.value.length > 1 && !room.value.venue)
const neighbours = computed(() => {
  const [before, after] = [-1, 1].map(
    (by) => room.value.players[(seat.value + by + ring.value.length) % ring.value.length]?.name,
  )
  return { before, after }
})

function move(by: 1 | -1): void {
  void run({ type: 'reorder', players: swapped(ring.value, player.id, by) })
}
</script>

<template>
  <div class="mover felt">
    <Cup :look="player.look" />
    <div class="words">
      <h3 class="display heading">{{ player.name }}</h3>
      <p>{{ status(player) }}</p>
      <p v-if="movable && ring.length > 2">{{ t('host.seat.between', neighbours) }}</p>
      <p v-if="movable && game" class="brass">{{ t('host.seat.next-round') }}</p>
    </div>
    <div v-if="movable" class="row">
      <button class="button" :aria-label="t('host.seat.earlier')" @click="move(-1)">
        <Icon name="left" />
      </button>
      <span aria-live="polite">{{
        t('host.seat.number', { seat: seat + 1, seats: ring.length })
      }}</span>
      <button class="button" :aria-label="t('host.seat.later')" @click="move(1)">
        <Icon name="right" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.mover {
  display: flex;
  flex-wrap: wrap;
  gap: 0.7em;
  align-items: center;
  justify-content: center;
  padding: 0.8em;
}

.wide .mover {
  flex: 1;
  padding: 0.6em 1.4em;
}

.cup {
  font-size: 3.4em;
}

.wide .cup {
  font-size: 5.2em;
}

.words {
  flex: 1 1 9em;
  min-width: 0;
  overflow-wrap: anywhere;
}

.button {
  background: var(--ink);
}
</style>
