<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { holds, rank, scoreOf, SCORES } from '#shared/games/bash/scores'
import type { BashReveal, BashView } from '#shared/games/bash/view'
import { REVEAL_BEATS } from '#shared/pace'
import { LIFTS } from '#ui/games/bash/game'
import { useSound } from '#ui/sound/sound'
import type { Band, Mark } from '../../../games/bash/stair'
import Stair from '../../../games/bash/Stair.vue'
import { useNight } from '../../../stores/night'

/** How many steps a band needs for its caption. */
const CAPTION_STEPS = { true: 2, low: 3 }

/** The ladder, split into bluffs and truths, where the roll comes to meet the claim. */
defineOptions({ inheritAttrs: false })
const { view, reveal, progress } = defineProps<{
  view: BashView
  reveal: BashReveal
  progress: number
}>()

const { t } = useI18n()
const night = useNight()
const sound = useSound()

const hand = computed(() => reveal.hands[reveal.claim.player])
const lifted = computed(() => (hand.value ? LIFTS.filter((at) => at <= progress).length : 0))
const met = computed(() => progress >= REVEAL_BEATS.silence)

const bands = computed((): Band[] => {
  const claimed = reveal.claim.score
  const isTrue = (score: number): boolean => holds(claimed, score, view.rules.truth)
  const runs = [
    { tone: 'low', scores: SCORES.slice(0, rank(claimed)) },
    { tone: 'true', scores: SCORES.filter(isTrue) },
    { tone: 'low', scores: SCORES.slice(rank(claimed)).filter((score) => !isTrue(score)) },
  ] as const
  return runs
    .filter(({ scores }) => scores.length > 0)
    .map(({ tone, scores }) => ({
      tone,
      scores,
      text: scores.length < CAPTION_STEPS[tone] ? undefined : t(`reveal.bash.band.${tone}`),
    }))
})

const marks = computed((): Mark[] => {
  const { player, score } = reveal.claim
  const claim = { score, colour: night.player(player).look.colour, flag: t('reveal.bash.claim') }
  if (!hand.value || !met.value) return [claim]
  const colour = reveal.right ? 'red' : 'true'
  return [claim, { score: scoreOf(hand.value), colour, flag: t('reveal.bash.roll') }]
})

watch(lifted, (dice) => sound.play('count', dice / LIFTS.length))
</script>

<template>
  <div class="meeting"><Stair :bands :marks /></div>
</template>

<style scoped>
.meeting {
  position: absolute;
  inset: auto var(--space-8) var(--space-7);
  will-change: transform;
}
</style>
