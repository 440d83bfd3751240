<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import EmblemMark from '#ui/EmblemMark.vue'
import type { Remark } from '../games/game'
import { tvGame } from '../games/index'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { useNight } from '../stores/night'
import SpeechBubble from './SpeechBubble.vue'

const MOST = 6

/** The latest bids or claims in a row. A `recap` also names whoever got away with a false one. */
const { remarks, recap } = defineProps<{
  game: GameId
  remarks: readonly Remark[]
  recap?: boolean
}>()

const night = useNight()

const shown = computed(() =>
  remarks.slice(-MOST).map((it) => ({ ...it, by: night.player(it.said.player) })),
)
const judged = computed(() => remarks.some(({ held }) => held !== null))
const gotAway = computed(() => {
  const caught = remarks[remarks.length - 1]?.said.player
  return remarks.filter(({ said, held }) => held === false && said.player !== caught).pop()?.said
})
</script>

<template>
  <div class="trail" aria-live="off">
    <div class="row flex-row">
      <span v-if="judged" class="label">{{ $t('table.lastRound') }}</span>
      <ol class="row flex-row">
        <li v-for="({ said, held, by }, nth) in shown" :key="nth">
          <SpeechBubble :held>
            <EmblemMark class="by" :emblem="by.look.emblem" :colour="by.look.colour" />
            <span class="visually-hidden">{{ by.name }}</span>
            <component :is="tvGame(game).Said" :said />
          </SpeechBubble>
        </li>
      </ol>
    </div>
    <PlayerSentence
      v-if="recap && gotAway"
      class="got-away"
      message="table.gotAway"
      :player="gotAway.player"
    >
      <component :is="tvGame(game).Said" :said="gotAway" />
    </PlayerSentence>
  </div>
</template>

<style scoped>
.trail {
  display: grid;
  flex: none;
  gap: 8px;
  justify-items: center;
  min-height: 44px;
}

.row {
  gap: 12px;
  white-space: nowrap;
}

.by {
  width: 24px;
}

.got-away {
  font-size: 32px;
}
</style>
