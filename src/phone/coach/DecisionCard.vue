<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import Die from '#ui/Die.vue'
import { percent } from '../games/seat'
import type { Decision } from './decisions'

const { decision } = defineProps<{ kind: 'best' | 'worst'; decision: Decision }>()

const { t, locale } = useI18n()

const hand = computed(() => [...(decision.move.seat.hand ?? [])].sort())
const odds = computed(() =>
  t(decision.odds, {
    chance: percent(decision.chance, locale.value),
    other: percent(decision.other ?? 0, locale.value),
  }),
)
</script>

<template>
  <section class="decision cutout on-light pop" :data-decision="kind">
    <h2 class="display heading" :class="kind">{{ t(`review.${kind}`) }}</h2>
    <p class="caption">{{ t('play.round', decision.move.seat.public.round) }}</p>
    <p v-if="hand.length > 0" class="hand title">
      <Die v-for="(face, nth) in hand" :key="nth" :face :data-face="face" />
    </p>
    <p class="display">{{ decision.did }}</p>
    <p>{{ odds }}</p>
    <p v-if="kind === 'worst' && decision.margin >= 0" class="caption">{{ t('review.sound') }}</p>
  </section>
</template>

<style scoped>
.decision {
  display: grid;
  gap: var(--gap-small);
  padding-bottom: var(--gap-large);
  overflow: hidden;
  text-align: center;
}

.decision > * {
  padding: 0 var(--gap-large);
}

.decision > h2 {
  padding-block: var(--gap);
  border-bottom: var(--stroke) solid var(--ink);
  background: var(--true);
}

.decision > .worst {
  background: var(--red-text);
}

.hand {
  display: flex;
  gap: var(--gap-small);
  justify-content: center;
}
</style>
