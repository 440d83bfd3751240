<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { announceable } from '#shared/games/bash/moves'
import { diceOf, TWENTY_ONE } from '#shared/games/bash/scores'
import type { GameMessage } from '#shared/protocol/game'
import Die from '#ui/Die.vue'
import { scoreWords } from '#ui/games/bash/words'
import PlayerSentence from '../../parts/PlayerSentence.vue'
import { useCommentary } from '../../stores/announcer'
import { useNight } from '../../stores/night'

import Ladder from './Ladder.vue'

const { game } = defineProps<{ game: GameMessage<'bash'> }>()

const { t } = useI18n()
const night = useNight()

const claim = computed(() => game.public.claims[game.public.claims.length - 1])
const says = computed(() => (claim.value?.passed ? 'bash.passes' : 'bash.claims'))

useCommentary(() => {
  if (!claim.value) return null
  return `${t(says.value, { name: night.player(claim.value.player).name })} ${scoreWords(claim.value.score, t)}`
})
</script>

<template>
  <template v-if="claim">
    <PlayerSentence class="lead-in" :message="says" :player="claim.player" />
    <p :key="game.public.claims.length" class="standing display pop flex-row" data-standing>
      <span v-if="claim.score === TWENTY_ONE" class="brass">{{ claim.score }}</span>
      <template v-else>{{ scoreWords(claim.score, t) }}</template>
      <Die v-for="(face, nth) in diceOf(claim.score)" :key="nth" class="dice" :face />
    </p>
  </template>
  <p v-else class="standing pop flex-row">
    <Die class="dice" face="?" /><Die class="dice" face="?" />
  </p>
  <Ladder :claimed="claim?.score" :open="announceable(game.public)" />
</template>

<style scoped>
.standing {
  gap: 28px;
  font-size: 160px;
  line-height: 160px;
  white-space: nowrap;
}

.dice {
  font-size: 120px;
  transform: rotate(-5deg);
}

.dice + .dice {
  transform: rotate(6deg);
}
</style>
