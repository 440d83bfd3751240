<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { announceable } from '#shared/games/bash/moves'
import type { BashView } from '#shared/games/bash/view'
import { useNight } from '../../stores/night'
import { splitAt, type Mark } from './stair'
import Stair from './Stair.vue'

/** A caption needs a band of this many steps. */
const CAPTION_STEPS = 3

/** The stair in play: the claimant's hat on their score, and what can still be claimed above it. */
const { view } = defineProps<{ view: BashView }>()

const { t } = useI18n()
const night = useNight()

const bands = computed(() => {
  const open = announceable(view)
  const text = {
    low: t(open.length > 0 ? 'bash.tooLow' : 'bash.unbeatable'),
    open: view.claim
      ? t(view.rules.ties ? 'bash.willDo' : 'bash.beatIt', open.length)
      : t('bash.order'),
  }
  return splitAt(open, text).map((band) =>
    band.scores.length < CAPTION_STEPS ? { ...band, text: undefined } : band,
  )
})

const marks = computed((): Mark[] => {
  if (!view.claim) return []
  const { look, level } = night.player(view.claim.player)
  return [{ score: view.claim.score, colour: look.colour, hat: look.emblem, level }]
})
</script>

<template>
  <Stair :bands :marks />
</template>
