<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoundResult } from '#ui/games/game'
import { outcomeWords } from '#ui/games/verdict'
import { tint } from '#ui/tint'
import FittedText from '../parts/FittedText.vue'
import { useNight } from '../stores/night'

/** Stands for the name while the sentence is cut round it. */
const GAP = '\0'

/** What was found and who pays, as one sentence. The name ends a line of its own. */
const { outcome } = defineProps<{
  finding: readonly string[]
  outcome: RoundResult
  /** Smaller, for a crowded table. */
  tight: boolean
}>()

const { t } = useI18n()
const night = useNight()

const who = computed(() => night.player(outcome.player))
const around = computed(() =>
  outcomeWords(outcome, t, (id) => (id === outcome.player ? GAP : night.player(id).name)).split(
    GAP,
  ),
)
</script>

<template>
  <h2 class="verdict display" :class="{ tight }" :style="tint(who.look.colour)">
    <FittedText v-for="line in finding" :key="line" class="finding cut" data-verdict>{{
      line
    }}</FittedText>
    <span class="outcome cut" :class="{ good: outcome.good }">
      <FittedText
        >{{ around[0] }}<bdi class="name">{{ who.name }}</bdi></FittedText
      >
      <FittedText>{{ around[1] }}</FittedText>
    </span>
  </h2>
</template>

<style scoped>
.verdict {
  --player-light: var(--ivory);
  animation: stamp 0.2s ease-in;
  will-change: transform;
}

.finding {
  font-size: var(--tv-4);
}

.outcome {
  display: block;
  font-size: var(--tv-6);
  line-height: 1.04;
}

.tight .outcome {
  font-size: var(--tv-5);
  line-height: 1.15;
}

.name {
  color: var(--player-light);
}

@keyframes stamp {
  from {
    transform: translateY(-60px);
  }
  75% {
    transform: translateY(10px);
  }
}
</style>
