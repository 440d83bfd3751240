<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import Button from '../../kit/Button.vue'
import Card from '../../kit/Card.vue'
import { useHost } from '../host'
import PlayerCup from './PlayerCup.vue'
import { useStatusWord } from './status'

const { player } = defineProps<{ player: PlayerView }>()

const status = useStatusWord()
const { room, liveGame, run } = useHost()

const ring = computed(() => room.value.players.map(({ id }) => id))
const seat = computed(() => ring.value.indexOf(player.id))
const neighbours = computed(() => ({ before: neighbour(-1).name, after: neighbour(1).name }))

/** The two ends of the list are neighbours too. */
function neighbour(by: 1 | -1): PlayerView {
  const { players } = room.value
  return players[(seat.value + by + players.length) % players.length] ?? player
}

function move(by: 1 | -1): void {
  const swap = { [player.id]: neighbour(by).id, [neighbour(by).id]: player.id }
  void run({ type: 'reorder', players: ring.value.map((id) => swap[id] ?? id) })
}
</script>

<template>
  <Card class="row centred" inset>
    <PlayerCup :player />
    <div class="words">
      <h3 class="display heading">{{ player.name }}</h3>
      <p>{{ status(player) }}</p>
      <p v-if="ring.length > 2">{{ $t('host.seat.between', neighbours) }}</p>
      <p v-if="ring.length > 1 && liveGame && !room.event" class="accent">
        {{ $t('host.seat.next-round') }}
      </p>
    </div>
    <div v-if="ring.length > 1" class="row">
      <Button icon="left" :aria-label="$t('host.seat.earlier')" @click="move(-1)" />
      <span aria-live="polite">
        {{ $t('host.seat.number', { seat: seat + 1, seats: ring.length }) }}
      </span>
      <Button icon="right" :aria-label="$t('host.seat.later')" @click="move(1)" />
    </div>
  </Card>
</template>

<style scoped>
.cup {
  margin: 0 var(--gap-large);
  font-size: calc(var(--picture) * 0.72);
}

.words {
  flex: 0 1 15em;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
