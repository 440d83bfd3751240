<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { useReveal } from '#ui/table-clock'
import { vFirstFocus } from '../stage/focus'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'
import { duelOf } from './duel'
import FaceOff from './FaceOff.vue'
import { SETTING_UP } from './seats'
import Showdown from './Showdown.vue'

/** All of it follows from the table's clock, so a screen that opens late joins at the right beat. */
const { game } = defineProps<{ game: GameMessage; label?: string }>()

const { t } = useI18n()
const words = useWords()
const night = useNight()
const { run } = useHost()
const { progress, beat } = useReveal(() => game)

const duel = computed(() => duelOf(game))
const verdict = computed(
  () => duel.value && uiGame(game.game).verdict(game.public, duel.value.reveal, t),
)

/** What the caller says: a line to the other player, which leads up to their own shout. */
const shout = computed(() => {
  if (!duel.value) return null
  const { name, look } = night.player(duel.value.caller)
  const message = uiGame(game.game).shout(game.public)
  const lead = message ? duel.value.reveal.call : look.call
  return {
    by: name,
    lead: t(`reveal.lead.${lead}`, { name: night.player(duel.value.speaker).name }),
    words: message ? t(message) : words.call(look.call),
  }
})

const decided = computed(() => progress.value >= REVEAL_BEATS.verdict)
const spoken = computed(() => {
  if (!shout.value || !verdict.value) return null
  if (!decided.value) return `${shout.value.by}: ${shout.value.words}`
  const { message, player, count = 1 } = verdict.value.outcome
  return `${verdict.value.headline} ${t(message, { name: night.player(player).name }, count)}`
})
useSpoken(() => spoken.value)
</script>

<template>
  <div class="screen reveal" :class="{ hosting: night.hosting }">
    <h1 class="visually-hidden">{{ words.game(game.game) }}</h1>
    <p class="visually-hidden" aria-live="polite">{{ spoken }}</p>
    <template v-if="duel && verdict && shout">
      <Showdown
        v-if="progress >= SETTING_UP.from"
        :key="game.table"
        :game
        :duel
        :verdict
        :progress
        :label
      />
      <FaceOff
        v-if="beat === 'call'"
        :game="game.game"
        :duel
        :lead="shout.lead"
        :words="shout.words"
      />
    </template>
    <div v-if="night.hosting" class="tools top-bar">
      <Button
        v-first-focus
        class="skip"
        small
        icon="skip"
        @click="run({ type: 'skip', table: game.table })"
        >{{ t('host.skip.short') }}</Button
      >
    </div>
  </div>
</template>

<style scoped>
.hosting {
  --tools: 210px;
}

.tools {
  position: absolute;
  top: var(--space-7);
  right: var(--space-8);
  z-index: 1;
  will-change: transform;
}

.skip {
  --target: 52px;
}
</style>
