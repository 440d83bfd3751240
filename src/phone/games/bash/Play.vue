<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { announceable } from '#shared/games/bash/moves'
import { scoreOf } from '#shared/games/bash/scores'
import type { GameMessage } from '#shared/protocol/game'
import { scoreWords } from '#ui/games/bash/words'
import { tint } from '#ui/tint'
import OwnDice from '../../cup/OwnDice.vue'
import RollScreen from '../../cup/RollScreen.vue'
import { useSettling } from '../../cup/settling'
import { OffTurn } from '../../lazy-parts'
import { useNames } from '../../parts/names'
import TableButton from '../../table/TableButton.vue'
import TableView from '../../table/TableView.vue'
import { useSeat } from '../seat'
import Answer from './Answer.vue'
import Ladder from './Ladder.vue'
import ScorePicker from './ScorePicker.vue'

const props = defineProps<{ game: GameMessage<'bash'>; player: string }>()

const { t } = useI18n()
const { lookOf } = useNames()
const { seat, coaching, act } = useSeat<'bash'>(props, ['clear', 'roll'])
useSettling(() => seat.value.hand !== null)

const view = computed(() => props.game.public)
const step = computed(() => (props.game.active === props.player ? view.value.step : null))
const scores = computed(() => announceable(view.value))
const claimant = computed(() => tint(lookOf(view.value.claim?.player).colour))

const secrets = computed(() => {
  if (!seat.value.hand) return []
  const rolled = scoreOf(seat.value.hand)
  const score = scoreWords(rolled, t)
  if (step.value !== 'rolled') return [score]
  return [scores.value.includes(rolled) ? t('bash.enough', { score }) : t('bash.low', { score })]
})
</script>

<template>
  <Answer v-if="step === 'answer'" :game :player :style="claimant" />
  <RollScreen v-else-if="step === 'cleared'" :game :player :roll="() => act({ type: 'roll' })" />
  <div v-else class="screen play seated" :class="{ claiming: step }" :style="claimant">
    <TableView :game :company="!step" />
    <OwnDice v-if="seat.hand" :hand="seat.hand" :secrets />
    <Ladder v-else-if="view.claim" class="own" :score="view.claim.score" />
    <TableButton :game />
    <div v-if="step" class="controls">
      <p v-if="coaching" class="coach">{{ t('bash.prompt-claim') }}</p>
      <ScorePicker
        :key="game.turn"
        :scores
        :standing="view.claim?.score"
        verb="bash.claim"
        @pick="act({ type: 'announce', score: $event })"
      />
    </div>
    <div v-else class="controls"><OffTurn :game :player /></div>
  </div>
</template>

<style scoped>
/* The scores need the room, and they show the standing claim themselves. */
@media (max-width: 499px) and (max-height: 800px) {
  .claiming > :deep(.top) {
    display: none;
  }
}

@media (max-height: 540px) {
  .claiming .coach {
    display: none;
  }
}
</style>
