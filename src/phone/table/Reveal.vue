<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useWords } from '#ui/i18n/words'
import Ribbon from '#ui/props/Ribbon.vue'
import { useSound } from '#ui/sound/sound'
import { useReveal } from '#ui/table-clock'
import { buzz } from '../device/buzz'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import { useScreenReader } from '../stores/screen-reader'
import FaceOff from './FaceOff.vue'
import JuryTally from './JuryTally.vue'
import { useSentences } from './sentences'

/** It keeps to the TV's beats, and tells the result only at the last of them. */
const { game } = defineProps<{ game: GameMessage }>()

const { t } = useI18n()
const words = useWords()
const sound = useSound()
const screenReader = useScreenReader()
const sentences = useSentences()
const { nameOf, lookOf } = useNames()
const { progress, beat } = useReveal(() => game)

const { caller = '', losers = [] } = game.public.reveal ?? {}
const lost = losers.some((loser) => loser in game.private)
const verdict = computed(() => (beat.value === 'loss' ? sentences.verdict(game) : null))
const shout = computed(() => {
  const message = uiGame(game.game).shout(game.public)
  return message ? t(message) : words.call(lookOf(caller).call)
})

screenReader.say(`${nameOf(caller)}: ${shout.value}`, sentences.standing(game))
if (caller in game.private && beat.value === 'call') sound.play('challenge')

watch(verdict, (told, before) => {
  if (!told || before) return
  screenReader.say(told.headline, told.sum, told.outcome)
  if (!lost) return
  sound.play('loss')
  buzz('loss')
})
</script>

<template>
  <div class="screen reveal">
    <FaceOff class="top" :game :shout :told="verdict !== null" />
    <component
      :is="phoneGame(game.game).Evidence"
      class="middle felt"
      :view="game.public"
      :progress
    />
    <div class="controls">
      <template v-if="verdict">
        <Ribbon class="headline pop" data-verdict>{{ verdict.headline }}</Ribbon>
        <p class="sum">{{ verdict.sum }}</p>
        <p class="outcome pop" :class="{ lost }">{{ verdict.outcome }}</p>
      </template>
      <p v-else-if="game.paused" class="display headline">{{ t('play.paused') }}</p>
      <JuryTally :game :progress :held="verdict?.held ?? null" />
    </div>
  </div>
</template>

<style scoped>
.screen > .middle {
  gap: 0;
  padding: var(--space-1) var(--space-2);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-card);
}

.screen > .controls {
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  min-height: max(6.4em, 19vh);
}

.headline {
  --size: clamp(var(--phone-2), 3.4vh, var(--text-title));
  max-width: calc(100% - 2em);
  font-size: var(--size);
}

.sum {
  margin-top: var(--space-1);
  font-size: var(--text-small);
}

.outcome {
  padding: var(--gap-hair) var(--space-3);
  border-radius: var(--radius-tag);
  background: var(--ink);
  overflow-wrap: anywhere;
}

.lost {
  background: var(--red);
  color: var(--white);
}

@media (min-width: 500px) and (max-height: 540px),
  (min-width: 1000px) and (orientation: landscape) {
  .screen.reveal {
    grid-template: 'middle top' auto 'middle controls' 1fr / minmax(0, 1.15fr) minmax(0, 1fr);
    max-width: 60em;
  }
}
</style>
