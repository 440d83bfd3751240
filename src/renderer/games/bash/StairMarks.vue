<script setup lang="ts">
import { computed } from 'vue'
import { rank, SCORES, TWENTY_ONE } from '#shared/games/bash/scores'
import Hat from '#ui/cast/Hat.vue'
import { colourOf, flagsBelow, heightOf, type Mark } from './stair'

const FLAG_HEIGHT = 54

/** What stands on the stair: hats, flags, and a crown on the top step while that is free. */
const { marks } = defineProps<{ marks: readonly Mark[] }>()

function on(score: number, lift = 0): Record<string, string> {
  const along = rank(score) / (SCORES.length - 1)
  return {
    left: `${(100 * rank(score)) / SCORES.length}%`,
    width: `${100 / SCORES.length}%`,
    bottom: `${heightOf(score) + lift}px`,
    // A flag at either end hangs inwards, so that it stays on the screen.
    alignItems: along === 0 ? 'flex-start' : along === 1 ? 'flex-end' : 'center',
  }
}

const crowned = computed(() => marks.every(({ score }) => score !== TWENTY_ONE))
</script>

<template>
  <div class="marks">
    <div v-if="crowned" class="mark" :style="on(TWENTY_ONE)">
      <svg class="crown" viewBox="-34 -26 68 42" aria-hidden="true">
        <path d="M-26 14L-31-16-14-3 0-22 14-3 31-16 26 14Z" />
      </svg>
    </div>
    <div
      v-for="mark in marks"
      :key="`${mark.score} ${mark.flag}`"
      class="mark drop"
      :style="[on(mark.score, flagsBelow(marks, mark) * FLAG_HEIGHT), { '--mark': colourOf(mark) }]"
    >
      <template v-if="mark.flag">
        <span class="flag display">{{ mark.flag }}</span>
        <i v-if="!mark.hat" class="point" />
      </template>
      <Hat v-if="mark.hat" class="hat" :emblem="mark.hat" :level="mark.level" />
    </div>
  </div>
</template>

<style scoped>
.marks {
  position: relative;
}

.mark {
  --mark: var(--ivory);
  position: absolute;
  display: flex;
  flex-direction: column;
}

.crown,
.hat,
.point {
  align-self: center;
}

.crown {
  width: 60px;
  fill: var(--brass);
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 4;
}

.hat {
  margin-bottom: calc(var(--space-5) * -1);
  font-size: var(--tv-5);
}

.flag {
  padding: var(--space-1) var(--space-3);
  border: 4px solid var(--ink);
  border-radius: var(--radius-tag);
  background: var(--mark);
  font-size: var(--tv-2);
}

.point {
  border: 14px solid transparent;
  border-top-color: var(--ink);
  border-bottom: 0;
}

.drop {
  animation: drop 0.35s var(--pop) backwards;
}

@keyframes drop {
  from {
    transform: translateY(-60px);
    opacity: 0;
  }
}
</style>
