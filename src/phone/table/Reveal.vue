<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useWords } from '#ui/i18n/words'
import { useSound } from '#ui/sound/sound'
import { useReveal } from '#ui/table-clock'
import { buzz } from '../device/buzz'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import PlayerTag from '../parts/PlayerTag.vue'
import { useScreenReader } from '../stores/screen-reader'
import JuryTally from './JuryTally.vue'
import LastSaid from './LastSaid.vue'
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
    <div class="top">
      <h1 class="call pop flex-row">
        <PlayerTag :player="caller" />
        {{ ' ' }}
        <span class="display">{{ shout }}</span>
      </h1>
      <LastSaid :game />
    </div>
    <component
      :is="phoneGame(game.game).Evidence"
      class="middle felt"
      :view="game.public"
      :progress
    />
    <div class="controls">
      <template v-if="verdict">
        <p class="display headline pop" data-verdict>{{ verdict.headline }}</p>
        <p class="small">{{ verdict.sum }}</p>
        <p class="outcome pop" :class="{ lost }">{{ verdict.outcome }}</p>
      </template>
      <p v-else-if="game.paused" class="display headline">{{ t('play.paused') }}</p>
      <JuryTally :game :progress :held="verdict?.held ?? null" />
    </div>
  </div>
</template>

<style scoped>
.call {
  flex-wrap: wrap;
  gap: 0 0.5em;
  justify-content: center;
  padding: 0.2em 0.5em;
  border-radius: 0.8em;
  border: 2px solid var(--red);
  background: var(--red-dark);
}

.call .display,
.headline {
  font-size: 1.4em;
}

.screen > .controls {
  gap: 2px;
  justify-content: center;
  min-height: 6.4em;
}

.outcome {
  padding: 0.2em 0.5em;
  border-radius: 0.7em;
  background: var(--wood-dark);
  overflow-wrap: anywhere;
}

.lost {
  background: var(--red);
  color: #fff;
}

@media (min-width: 500px) and (max-height: 540px) {
  .reveal {
    grid-template: 'middle top' auto 'middle controls' 1fr / minmax(0, 1.15fr) minmax(0, 1fr);
  }
}
</style>
