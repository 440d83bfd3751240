<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { announceable } from '#shared/games/bash/moves'
import { chanceOf, scoreOf } from '#shared/games/bash/scores'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/Cup.vue'
import { scoreWords } from '#ui/games/bash/words'
import OwnCup from '../../cup/OwnCup.vue'
import { useNames } from '../../parts/names'
import ShakeButton from '../../parts/ShakeButton.vue'
import SeatOverview from '../../table/SeatOverview.vue'
import { percent, useSeat } from '../seat'
import Answer from './Answer.vue'
import ScorePicker from './ScorePicker.vue'

const props = defineProps<{ game: GameMessage<'bash'>; player: string }>()

const { t, locale } = useI18n()
const { lookOf } = useNames()
const { seat, hinting, coaching, act } = useSeat<'bash'>(props, ['clear', 'roll'])

const view = computed(() => props.game.public)
const step = computed(() => (props.game.active === props.player ? view.value.step : null))
const scores = computed(() => announceable(view.value))
const passing = ref(false)
watch(step, () => (passing.value = false))

const secrets = computed(() => {
  if (!seat.value.hand) return []
  const thrown = scoreOf(seat.value.hand)
  const score = scoreWords(thrown, t)
  if (step.value !== 'rolled') return [score]
  return [scores.value.includes(thrown) ? t('bash.enough', { score }) : t('bash.low', { score })]
})

const advice = computed(() => {
  if (passing.value) return t('bash.prompt-pass')
  if (!view.value.claim) return t('bash.prompt-open')
  return scores.value.length > 0 ? t('bash.prompt-answer') : t('game.bash.refusal.top-score')
})
</script>

<template>
  <div v-if="step === 'answer'" class="middle felt">
    <Cup v-if="!passing" class="hero" :look="lookOf(view.claim?.player ?? player)" />
    <p>{{ advice }}</p>
    <p v-if="hinting && view.claim && scores.length > 0" class="small">
      {{ t('bash.hint', { chance: percent(chanceOf(scores), locale) }) }}
    </p>
  </div>
  <OwnCup
    v-else-if="step || seat.hand"
    :player
    :hand="seat.hand"
    :count="2"
    :secrets
    :roll="() => act({ type: 'roll' })"
    blanks
  />
  <SeatOverview v-else :game />
  <div class="controls">
    <Answer v-if="step === 'answer'" v-model:passing="passing" :game :player />
    <ShakeButton v-else-if="step === 'cleared'" quiet />
    <template v-else-if="step === 'rolled'">
      <p v-if="coaching" class="brass small">{{ t('bash.prompt-announce') }}</p>
      <ScorePicker :scores verb="bash.announce" @pick="act({ type: 'announce', score: $event })" />
    </template>
  </div>
</template>
