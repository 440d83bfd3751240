<script setup lang="ts">
import { computed } from 'vue'
import { rank, SCORES, TWENTY_ONE } from '#shared/games/bash/scores'
import { scoreWords } from '#ui/games/bash/words'

/** Every score as a stair, with the standing one picked out in its claimant's `--player` colour. */
const { score } = defineProps<{ score: number }>()

const step = computed(() => rank(score))
const above = computed(() => SCORES.length - 1 - step.value)
const along = computed(() => `${(100 * step.value) / (SCORES.length - 1)}%`)
</script>

<template>
  <div class="ladder">
    <div class="stairs" aria-hidden="true">
      <i
        v-for="(each, nth) in SCORES"
        :key="each"
        :class="{ here: nth === step, above: nth > step }"
        :style="{ height: `${20 + nth * 4}%` }"
      />
      <b
        class="display"
        :style="{ left: along, bottom: `${20 + step * 4}%`, transform: `translateX(-${along})` }"
      >
        {{ scoreWords(score, $t) }}
      </b>
    </div>
    <p class="caption">
      <span aria-hidden="true">{{ SCORES[0] }}</span>
      <span class="count">{{ $t('bash.above', above) }}</span>
      <span aria-hidden="true">{{ TWENTY_ONE }}</span>
    </p>
  </div>
</template>

<style scoped>
.stairs {
  position: relative;
  display: flex;
  gap: calc(var(--space-1) / 2);
  align-items: flex-end;
  height: clamp(32px, 6.5vh, 56px);
  margin-top: var(--space-5);
}

i {
  flex: 1;
  border-radius: var(--space-1) var(--space-1) 0 0;
  background: var(--wall-edge);
  opacity: 0.45;
}

.here,
.above {
  background: var(--ivory);
  opacity: 1;
}

.here {
  background: var(--player-light, var(--sky));
}

b {
  position: absolute;
  padding-bottom: var(--space-1);
  color: var(--player-light, var(--sky));
  white-space: nowrap;
}

.caption {
  display: flex;
  gap: var(--gap);
  justify-content: space-between;
  margin-top: var(--space-1);
}

.count {
  color: var(--text);
}
</style>
