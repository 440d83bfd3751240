<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import type { Gaze } from '#ui/cast/face'
import { useHub } from '#ui/connection/hub'
import { uiGame } from '#ui/games/index'
import Stakes from '#ui/props/Stakes.vue'
import ShortName from '#ui/ShortName.vue'
import { useNames } from '../parts/names'
import Record from './Record.vue'
import { saidBy } from './sentences'
import { fullStake, moodOf } from './turn'

/** A player at the table, as wide as `--cup`. With hints on, it has their latest word and their record. */
const { game, seat } = defineProps<{ game: GameMessage; seat: Seat; gaze?: Gaze }>()

const { room } = useHub()
const { nameOf, cupOf } = useNames()
const said = computed(() => (room.value?.hints ? saidBy(game, seat.player) : undefined))
const record = computed(() => game.records?.[seat.player])
</script>

<template>
  <li class="seat" :aria-current="seat.player === game.active">
    <Cup :player="cupOf(seat.player)" :mood="moodOf(game, seat.player)" :gaze />
    <span class="plate">
      <ShortName class="name" :name="nameOf(seat.player)" />
      <Stakes
        :game="game.game"
        :left="seat.stake"
        :of="fullStake(game)"
        :chips="game.public.chips?.[seat.player]"
      />
      <Record v-if="record" :record />
    </span>
    <span v-if="room?.hints" class="said">
      <component :is="uiGame(game.game).Said" v-if="said" :said flat />
    </span>
  </li>
</template>

<style scoped>
.seat {
  display: flex;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  font-size: var(--text-small);
}

.cup {
  flex: none;
  font-size: var(--cup, var(--picture));
}

.plate {
  display: grid;
  grid-template-columns: minmax(0, auto);
  justify-items: center;
  max-width: 100%;
  overflow: hidden;
  border: 2px solid var(--ink);
  border-radius: var(--radius-tag);
  background: var(--ink);
}

.name {
  width: 100%;
  padding: 0 var(--space-1);
}

[aria-current='true'] .name {
  background: var(--brass);
  color: var(--ink);
}

.said {
  height: 1.3em;
  font-size: var(--text-body);
  white-space: nowrap;
}
</style>
