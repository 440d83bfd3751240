<script setup lang="ts">
import type { GameMessage } from '#shared/protocol/game'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { vFirstFocus } from '../stage/focus'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'
import FaceOff from './FaceOff.vue'
import { SETTING_UP } from './seats'
import Showdown from './Showdown.vue'
import { useTelling } from './telling'

/** All of it follows from the table's clock, so a screen that opens late joins at the right beat. */
const { game } = defineProps<{ game: GameMessage; label?: string }>()
defineEmits<{ skip: [] }>()

const words = useWords()
const night = useNight()
const { progress, beat, duel, verdict, shout, spoken } = useTelling(() => game)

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
      <Button v-first-focus class="skip" small icon="skip" @click="$emit('skip')">{{
        $t('host.skip.short')
      }}</Button>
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
