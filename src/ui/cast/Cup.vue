<script setup lang="ts">
import { computed } from 'vue'
import { EMBLEMS } from '#shared/looks'
import type { Gaze } from './face'
import { drawCup, type Character } from './figure'
import type { Mood } from './moods'
import { Drawing } from './pen'

/**
 * A player. It is 1em by 1.45em with its foot at 1.35em, and arms and hats reach outside that.
 * It is decorative, so put the name beside it.
 */
const {
  player,
  mood = 'idle',
  gaze,
  flip,
  lifted,
} = defineProps<{
  player: Character
  mood?: Mood
  /** From this cup to what it watches. */
  gaze?: Gaze
  /** Faces left. */
  flip?: boolean
  lifted?: boolean
  /** Keeps the pose without its motion. */
  still?: boolean
}>()

// Each message brings new objects, so the drawing depends on their values alone.
const colour = computed(() => player.look.colour)
const emblem = computed(() => player.look.emblem)
const level = computed(() => player.level)
const across = computed(() => gaze?.[0] ?? 0)
const down = computed(() => gaze?.[1] ?? 0)

const figure = computed(() =>
  drawCup(
    { look: { colour: colour.value, emblem: emblem.value }, level: level.value },
    { mood, gaze: [across.value, down.value], flip, lifted },
  ),
)
/** So that a row of cups does not breathe in step. */
const phase = computed(() => `${-0.73 * EMBLEMS.indexOf(emblem.value)}s`)
</script>

<template>
  <svg
    class="cup"
    :class="[!still && `cup-${mood}`, { flipped: flip }]"
    :style="{ '--phase': phase }"
    :data-mood="mood"
    viewBox="-100 -270 200 290"
    aria-hidden="true"
  >
    <Drawing :of="figure" />
  </svg>
</template>

<style>
/* Not scoped, so that any class of the part that uses it outweighs these. */
.cup {
  --facing: 1;
  --phase: 0s;
  flex: none;
  width: 1em;
  height: 1.45em;
  overflow: visible;
  transform-origin: 50% 93%;
  vertical-align: middle;
}

.cup.flipped {
  --facing: -1;
}

@media (prefers-reduced-motion: no-preference) {
  .cup-idle {
    animation: cup-breathe 3.2s var(--phase) ease-in-out infinite;
  }
  .cup-turn {
    animation: cup-ponder 1.8s ease-in-out infinite;
  }
  .cup-shake {
    animation: cup-rattle 0.16s var(--phase) linear infinite;
  }
  .cup-bid {
    animation: cup-slam 0.42s ease-out;
  }
  .cup-accuse {
    animation: cup-lunge 0.32s var(--pop);
  }
  .cup-sweat {
    animation: cup-tremble 0.12s linear infinite;
  }
  .cup-smug {
    animation: cup-ponder 3s ease-in-out infinite;
  }
  .cup-busted {
    animation: cup-crumple 0.6s var(--pop);
  }
  .cup-ghost {
    animation: cup-float 3.6s var(--phase) ease-in-out infinite;
  }
  .cup-asleep {
    animation: cup-breathe 5s var(--phase) ease-in-out infinite;
  }
  .cup-champion {
    animation: cup-slam 0.8s ease-out infinite;
  }
  .cup-laugh {
    animation: cup-breathe 0.2s ease-in-out 6;
  }
  .cup-gasp {
    animation: cup-start 0.3s ease-out;
  }
}

@keyframes cup-breathe {
  50% {
    transform: scale(0.99, 1.03);
  }
}

@keyframes cup-ponder {
  0%,
  100% {
    transform: rotate(-2deg);
  }
  50% {
    transform: rotate(3deg);
  }
}

@keyframes cup-rattle {
  25% {
    transform: translateY(-4%) rotate(-14deg);
  }
  75% {
    transform: rotate(3deg);
  }
}

@keyframes cup-slam {
  35% {
    transform: translateY(-14%) scale(0.95, 1.08);
  }
  65% {
    transform: scale(1.12, 0.86);
  }
}

@keyframes cup-lunge {
  from {
    transform: translateX(calc(-30% * var(--facing))) rotate(calc(-16deg * var(--facing)));
  }
}

@keyframes cup-tremble {
  25% {
    transform: translateX(-0.8%);
  }
  75% {
    transform: translateX(0.8%);
  }
}

@keyframes cup-crumple {
  from {
    transform: scale(0.9, 1.2);
  }
  40% {
    transform: scale(1.18, 0.74);
  }
}

@keyframes cup-float {
  50% {
    transform: translateY(-5%);
    opacity: 0.7;
  }
}

@keyframes cup-start {
  40% {
    transform: translateY(-6%) scale(0.94, 1.1);
  }
}
</style>
