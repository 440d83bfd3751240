<script setup lang="ts">
import { computed } from 'vue'
import { diceOf, isBash, SCORES } from '#shared/games/bash/scores'
import { colourOf, heightOf, type Band, type Mark } from './stair'
import StairMarks from './StairMarks.vue'

/** Every score as a step, lowest first. It fills its parent's width, and marks stand above it. */
const { bands, marks = [] } = defineProps<{ bands: readonly Band[]; marks?: readonly Mark[] }>()

const steps = computed(() =>
  SCORES.map((score) => {
    const mark = marks.filter((it) => it.score === score).pop()
    return {
      score,
      tone: mark ? 'marked' : bands.find((it) => it.scores.includes(score))?.tone,
      style: { height: `${heightOf(score)}px`, '--mark': mark && colourOf(mark) },
      marked: mark !== undefined,
    }
  }),
)
</script>

<template>
  <div class="stair" aria-live="off">
    <ol class="steps" :aria-label="$t('bash.ladder')">
      <li
        v-for="{ score, tone, style, marked } in steps"
        :key="score"
        :class="tone"
        :style
        :aria-current="marked"
      >
        <template v-if="isBash(score)">
          <span class="word">{{ $t('game.bash.score.bash', { face: '' }) }}</span>
          <span class="face display">{{ diceOf(score)[0] }}</span>
        </template>
        <span v-else class="display">{{ score }}</span>
      </li>
    </ol>
    <StairMarks :marks />
    <div class="bands">
      <p
        v-for="{ scores, tone, text } in bands"
        :key="tone + scores[0]"
        :class="tone"
        :style="{ flexGrow: scores.length }"
      >
        <span>{{ text }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.stair {
  position: relative;
  width: 100%;
  color: var(--ink);
  text-align: center;
  white-space: nowrap;
}

.steps,
.bands {
  display: flex;
  align-items: flex-end;
}

li,
p {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  justify-content: center;
  box-shadow:
    0 0 0 2px var(--ink),
    inset 0 0 0 2px var(--ink);
}

li {
  --mark: var(--ivory);
  min-width: 0;
  border-radius: var(--radius-tag) var(--radius-tag) 0 0;
  font-size: var(--tv-2);
}

p {
  height: 42px;
  font-size: var(--tv-1);
}

p span {
  padding: 0 var(--space-2);
}

.word {
  font-size: var(--tv-1);
  line-height: 1.1;
}

.face {
  font-size: var(--tv-3);
  line-height: 1;
}

.low {
  background: var(--felt-dark);
  color: var(--quiet);
}

.plain {
  background: var(--felt);
  color: var(--white);
}

.open {
  background: var(--ivory);
}

p.open {
  background: var(--brass);
}

.true {
  background: var(--true);
}

.marked {
  background: var(--mark);
}
</style>
