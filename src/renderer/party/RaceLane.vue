<script setup lang="ts">
import { computed } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import Envelope from '#ui/props/Envelope.vue'
import ShortName from '#ui/ShortName.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'
import { pointsBefore, type Lane } from './lanes'

/** One player in the standings. Until they are `off`, they stand where they did before the game. */
const { lane, off, width, height } = defineProps<{
  lane: Lane
  off: boolean
  width: number
  height: number
}>()

const night = useNight()

const spot = computed(() => (off ? lane.to : lane.from))
const mood = computed((): Mood => {
  if (!off) return 'idle'
  if (lane.line.place === 1) return 'smug'
  return lane.climbed > 0 ? 'laugh' : 'idle'
})
const style = computed(() => ({
  ...tint(lane.line.look.colour),
  '--size': `${height * 0.84}px`,
  width: `${width}px`,
  height: `${height}px`,
  transform: `translate(${spot.value.x}px, ${spot.value.y}px)`,
}))
</script>

<template>
  <li class="lane" :class="{ leading: off && lane.line.place === 1 }" :style>
    <span class="place display">{{ off ? lane.line.place : '' }}</span>
    <span
      class="streak"
      :style="{ transform: `scaleX(${(spot.run - 24) / 1000})` }"
      data-layout="ignore"
    />
    <div
      class="runner"
      :style="{ transform: `translateX(${spot.run}px)`, width: `${width - lane.to.run}px` }"
    >
      <span v-if="off" class="gains pop">
        <span v-if="lane.line.gained.table > 0">+{{ lane.line.gained.table }}</span>
        <span
          v-if="lane.line.gained.predictions > 0"
          role="img"
          :aria-label="$t('party.fromPredictions', lane.line.gained.predictions)"
        >
          <Envelope />+{{ lane.line.gained.predictions }}
        </span>
      </span>
      <Cup
        class="figure"
        :player="{ look: lane.line.look, level: night.player(lane.line.player).level }"
        :mood
        :gaze="[1, 0]"
        still
      />
      <span class="total display cut">{{ off ? lane.line.points : pointsBefore(lane.line) }}</span>
      <ShortName data-name :name="lane.line.name" />
    </div>
  </li>
</template>

<style scoped>
.lane {
  --size: 0;
  --player: var(--ivory);

  position: absolute;
  border-bottom: 2px solid var(--shade);
  font-size: var(--tv-2);
}

.lane,
.streak,
.runner {
  transition: transform 1.4s ease-in-out;
  will-change: transform;
}

.place,
.streak,
.runner {
  position: absolute;
  display: flex;
  align-items: center;
}

.place {
  justify-content: center;
  width: 48px;
  height: 100%;
}

.streak {
  top: calc(50% - 26px);
  left: 54px;
  width: 1000px;
  height: 52px;
  border-top: 4px solid var(--ink);
  border-bottom: 4px solid var(--ink);
  background: linear-gradient(90deg, transparent, var(--player) 22%);
  transform-origin: 0 50%;
}

.runner {
  gap: var(--space-3);
  height: 100%;
}

.gains,
.gains > * {
  display: flex;
  gap: var(--space-1);
  align-items: center;
}

.gains {
  position: absolute;
  right: calc(100% + var(--space-2));
  font-size: var(--tv-1);
}

.gains > * {
  padding: 0 var(--space-2);
  border-radius: var(--radius-speech);
  background: var(--ink);
}

.figure {
  margin-top: calc(var(--size) * -0.3);
  font-size: var(--size);
  transform: rotate(8deg);
}

.total {
  flex: none;
  font-size: var(--tv-3);
}

.leading .total,
.leading .place {
  color: var(--brass);
}
</style>
