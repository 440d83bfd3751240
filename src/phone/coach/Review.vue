<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Cup from '#ui/cast/Cup.vue'
import { vFocus } from '#ui/input/focus'
import Button from '#ui/kit/Button.vue'
import { useOwnPlayers } from '../stores/own-players'
import DecisionCard from './DecisionCard.vue'
import { bestAndWorst } from './decisions'
import { useOwnMoves } from './own-moves'
import { useCoachWords } from './words'

/** A player's best and worst decision. It shows their dice, so a shared phone asks who has it. */
const { t } = useI18n()
const ready = useCoachWords()
const own = useOwnPlayers()
const ownMoves = useOwnMoves()

const taker = ref<string | null>(null)
useEventListener(document, 'visibilitychange', () => (taker.value = null))

const shared = computed(() => own.players.length > 1)
const reader = computed(() => own.players.find(({ id }) => !shared.value || id === taker.value))
const decisions = computed(() =>
  bestAndWorst(
    ownMoves.moves.filter(({ seat }) => seat.player === reader.value?.id),
    t,
  ),
)
</script>

<template>
  <div v-if="ready && reader" class="stack">
    <p v-focus class="caption lead" tabindex="-1">
      {{ decisions.best || decisions.worst ? t('review.lead') : t('review.none') }}
    </p>
    <DecisionCard v-if="decisions.best" kind="best" :decision="decisions.best" />
    <DecisionCard v-if="decisions.worst" kind="worst" :decision="decisions.worst" />
    <Button v-if="shared" kind="primary" @click="taker = null">{{ t('review.pass') }}</Button>
  </div>
  <div v-else-if="ready" class="stack">
    <h2 v-focus class="display heading lead" tabindex="-1">{{ t('review.who') }}</h2>
    <Button v-for="player in own.players" :key="player.id" class="taker" @click="taker = player.id">
      <Cup :player class="title" still />{{ t('hand-over.take', { name: player.name }) }}
    </Button>
  </div>
</template>

<style scoped>
.lead {
  text-align: center;
}

.taker {
  overflow-wrap: anywhere;
}
</style>
