<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import { useWords } from '#ui/i18n/words'
import { useSound } from '#ui/sound/sound'
import { useReveal } from '#ui/table-clock'
import { useBuzz } from '../device/buzz'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import PlayerTag from '../parts/PlayerTag.vue'
import { useVoice } from '../stores/voice'
import { lastSaid, useTableTalk } from './talk'

/** It keeps to the TV's beats, and tells the result only at the last of them. */
const { game } = defineProps<{ game: GameMessage }>()

const { t } = useI18n()
const words = useWords()
const sound = useSound()
const buzz = useBuzz()
const voice = useVoice()
const talk = useTableTalk()
const { nameOf, lookOf } = useNames()
const { progress, reached } = useReveal(() => game)

const parts = phoneGame(game.game)
const caller = game.public.reveal?.caller ?? ''
const said = lastSaid(game)
const shout = computed(() => parts.shout(game.public, t) ?? words.call(lookOf(caller).call))
const verdict = computed(() =>
  reached('loss') ? parts.verdict(game.public, t, words, nameOf) : null,
)
const lost = game.public.reveal?.losers.some((loser) => loser in game.private)

voice.say(`${nameOf(caller)}: ${shout.value}`, talk.standing(game))
if (caller in game.private) sound.play('challenge')

watch(verdict, (told, before) => {
  if (!told || before) return
  voice.say(told.headline, told.sum, told.outcome)
  if (!lost) return
  sound.play('loss')
  buzz('loss')
})
</script>

<template>
  <div class="screen">
    <div class="top">
      <h1 class="call pop">
        <PlayerTag :player="caller" />
        <span class="display">{{ shout }}</span>
      </h1>
      <p v-if="said" class="said">
        <span class="one-line">{{ t('table.says', { name: nameOf(said.player) }) }}</span>
        <component :is="parts.Said" class="figure" :said />
      </p>
    </div>
    <component :is="parts.Evidence" class="middle felt" :view="game.public" :progress />
    <div class="controls">
      <div v-if="verdict" class="verdict pop" data-verdict>
        <p class="display">{{ verdict.headline }}</p>
        <p class="small">{{ verdict.sum }}</p>
        <p class="outcome" :class="{ lost }">{{ verdict.outcome }}</p>
      </div>
    </div>
  </div>
</template>
