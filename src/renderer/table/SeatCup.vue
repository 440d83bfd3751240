<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import type { Gaze } from '#ui/cast/face'
import type { Mood } from '#ui/cast/moods'
import Envelope from '#ui/props/Envelope.vue'
import ChipsBeside from './ChipsBeside.vue'
import Heckle from './Heckle.vue'
import type { TableSeat } from './seats'

/** A seat's cup, which leans until its dice are rolled, with all that stands or floats beside it. */
const { seat, mood } = defineProps<{
  seat: TableSeat
  who: PlayerView
  mood: Mood
  gaze: Gaze
  still: boolean
}>()

const motion = computed(() => {
  if (mood === 'shake') return 'rattling'
  return seat.roll === 'settled' ? 'slam' : 'resting'
})
</script>

<template>
  <div class="seat-cup">
    <div
      class="body"
      :class="[motion, { leaning: seat.roll === 'waiting' && mood === 'idle' }]"
      :data-cup="motion"
    >
      <Cup :player="who" :mood :gaze :still :flip="seat.role === 'bidder'" />
    </div>
    <span
      v-if="seat.standIn"
      class="robot"
      role="img"
      :aria-label="$t('table.standingIn', { name: who.name })"
      data-layout="ignore"
    >
      <Cup :player="{ look: who.look, level: 'regular' }" :gaze still />
    </span>
    <span v-else-if="!who.online" class="visually-hidden">{{ $t('host.status.offline') }}</span>
    <ChipsBeside v-if="seat.chips !== undefined && seat.elbowRoom" :count="seat.chips" />
    <span
      v-if="seat.predicted"
      class="sealed pop"
      :class="`sealed-${seat.place.edge}`"
      role="img"
      :aria-label="$t('table.predicted')"
      data-envelope
      ><Envelope
    /></span>
    <Heckle
      :player="seat.player"
      :side="seat.role === 'turn' || seat.place.edge === 'right' ? 'left' : 'right'"
    />
  </div>
</template>

<style scoped>
.seat-cup {
  position: relative;
  height: 1.39em;
}

.body,
.robot {
  display: flex;
  transform-origin: 50% 93%;
}

.sealed {
  position: absolute;
  bottom: 6%;
  left: 68%;
  display: flex;
  font-size: calc(var(--size, var(--tv-6)) * 0.46);
  transform: rotate(10deg);
}

/* On the outside, away from what is noted beside the seat. */
.sealed-left {
  right: 68%;
  left: auto;
}

.leaning {
  transform: rotate(-7deg) scale(0.9);
}

.slam {
  animation: cup-slam 0.42s ease-out;
}

.robot {
  position: absolute;
  top: 0;
  left: 0.42em;
  transform: scale(0.58);
}
</style>
