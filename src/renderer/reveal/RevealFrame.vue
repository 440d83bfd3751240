<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import type { Reveal } from '#ui/games/game'
import { uiGame } from '#ui/games/index'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { useCommentary } from '../stores/announcer'
import { useNight } from '../stores/night'
import ChallengeCall from './ChallengeCall.vue'
import { EVIDENCE } from '../table/seat-layout'
import JuryVotes from './JuryVotes.vue'

/** The beats that every game's reveal shares. The default slot is the evidence. */
const { game, reveal, progress } = defineProps<{
  game: GameMessage
  reveal: Reveal
  /** Whose bid or claim is on trial. */
  speaker: string
  progress: number
}>()

const { t } = useI18n()
const night = useNight()

const verdict = computed(() => uiGame(game.game).verdict(game.public, reveal, t))
const words = computed(() =>
  t(uiGame(game.game).shout(game.public) ?? `call.${night.player(reveal.caller).look.call}`),
)
const decided = computed(() => progress >= REVEAL_BEATS.verdict)
const rows = `${EVIDENCE.top}px ${EVIDENCE.height}px 106px 40px 46px 48px`

useCommentary(() => {
  if (!decided.value) return `${night.player(reveal.caller).name}: ${words.value}`
  const { message, player, count = 1 } = verdict.value.outcome
  return `${verdict.value.headline} ${t(message, { name: night.player(player).name }, count)}`
})
</script>

<template>
  <div class="reveal centre-grid" :style="{ gridTemplateRows: rows }">
    <ChallengeCall
      v-if="progress < REVEAL_BEATS.count"
      class="call"
      :caller="reveal.caller"
      :speaker
      :words
    >
      <slot name="said" />
    </ChallengeCall>
    <template v-else>
      <PlayerSentence class="echo" message="reveal.echo" :player="reveal.caller">
        <span class="brass">{{ t('reveal.quoted', { words }) }}</span>
      </PlayerSentence>
      <div class="evidence"><slot /></div>
      <p v-if="!decided" class="headline display baseline-row" aria-hidden="true">
        <slot name="suspense" />
      </p>
      <template v-else>
        <h2 class="headline display baseline-row stamp" data-verdict>{{ verdict.headline }}</h2>
        <p class="sum">{{ verdict.sum }}</p>
        <PlayerSentence
          class="outcome"
          :class="{ good: verdict.outcome.good }"
          :message="verdict.outcome.message"
          :player="verdict.outcome.player"
          :count="verdict.outcome.count"
        />
      </template>
    </template>
    <JuryVotes
      v-if="game.jury"
      class="jury"
      :votes="game.jury"
      :progress
      :held="decided ? verdict.held : null"
    />
  </div>
</template>

<style scoped>
.reveal {
  grid-template-columns: 100%;
  width: 100%;
}

.call {
  grid-row: 1 / 6;
}

.echo {
  align-self: start;
  font-size: 34px;
}

.evidence {
  position: relative;
  width: 100%;
  height: 100%;
}

.headline {
  font-size: 96px;
  line-height: 100px;
  white-space: nowrap;
}

.stamp {
  animation: stamp 0.28s cubic-bezier(0.5, 0, 0.8, 0.6);
}

.sum {
  font-size: 32px;
  white-space: nowrap;
}

.outcome {
  padding: 1px 22px;
  border-radius: 22px;
  background: var(--red-dark);
  font-size: 34px;
  white-space: nowrap;
  animation: pop 0.35s 0.3s var(--spring) backwards;
}

.outcome.good {
  background: var(--ink);
}

.jury {
  grid-row: 6;
  align-self: end;
}

@keyframes stamp {
  from {
    transform: scale(1.5);
    opacity: 0;
  }
}
</style>
