<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { standingBid } from '#shared/games/liars-dice/bidding'
import { withDice } from '#shared/games/liars-dice/seats'
import type { GameMessage } from '#shared/protocol/game'
import Die from '#ui/Die.vue'
import { bidWords } from '#ui/games/liars-dice/words'
import PlayerSentence from '../../parts/PlayerSentence.vue'
import { useCommentary } from '../../stores/announcer'
import { useNight } from '../../stores/night'

const { game } = defineProps<{ game: GameMessage<'liars-dice'> }>()

const { t } = useI18n()
const night = useNight()

const bid = computed(() => standingBid(game.public))
const shaking = computed(() => withDice(game.public.seats).length > game.public.rolled.length)

useCommentary(() => {
  if (!bid.value) return null
  return `${t('liars-dice.says', { name: night.player(bid.value.player).name })} ${bidWords(bid.value, t)}`
})
</script>

<template>
  <template v-if="bid">
    <PlayerSentence class="lead-in" message="liars-dice.says" :player="bid.player" />
    <p :key="game.public.bids.length" class="standing display pop flex-row" data-standing>
      {{ bid.count }}<span class="times brass">×</span><Die class="face" :face="bid.face" />
    </p>
  </template>
  <template v-else-if="game.public.palifico">
    <p class="opening display brass pop">{{ t('liars-dice.palifico') }}</p>
    <p class="lead-in">{{ t('liars-dice.palificoRule') }}</p>
  </template>
  <p v-else :key="`${shaking}`" class="opening display pop">
    {{ shaking ? t('liars-dice.shake') : t('liars-dice.peek') }}
  </p>
</template>

<style scoped>
.standing {
  gap: 30px;
  font-size: 200px;
  line-height: 190px;
}

.times {
  font-size: 100px;
}

.face {
  font-size: 160px;
  transform: rotate(5deg);
}

.opening {
  margin: 10px 0;
  font-size: 84px;
}
</style>
