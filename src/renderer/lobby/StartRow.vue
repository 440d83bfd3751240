<script setup lang="ts">
import { computed } from 'vue'
import { suggestedStake } from '#shared/games/duration'
import { withStake } from '#shared/games/lineup'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

const { room } = defineProps<{ room: RoomMessage }>()

const words = useWords()
const ruleWords = useRuleWords()
const night = useNight()
const { run } = useHost()

const ready = computed(() => room.players.length >= 2)
const fewer = computed(() => suggestedStake(room.lineup, room.players.length))
</script>

<template>
  <div class="start-row">
    <p class="summary quiet">{{ ruleWords.summary(room.lineup, room.players.length) }}</p>
    <div class="options">
      <SheetButton :sheet="{ name: 'how-to' }" />
      <template v-if="night.hosting">
        <SheetButton :sheet="{ name: 'house-rules' }" />
        <button
          v-if="fewer"
          class="button chosen"
          @click="run({ type: 'pick', ...withStake(room.lineup, fewer) })"
        >
          {{ $t('lobby.shorter', { stake: words.stake(room.lineup.game, fewer) }) }}
        </button>
      </template>
    </div>
    <p v-if="!ready" class="start waiting brass">{{ $t('lobby.needsTwo') }}</p>
    <button
      v-else-if="night.hosting"
      v-first-focus
      class="start button primary"
      @click="run({ type: 'start', ...room.lineup })"
    >
      {{ $t('lobby.start') }}
    </button>
    <p v-else class="start waiting brass">{{ $t('lobby.hostStarts') }}</p>
  </div>
</template>

<style scoped>
.start-row {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 12px 16px;
  align-content: center;
  align-items: center;
}

.summary {
  font-size: 30px;
}

.options {
  display: flex;
  gap: 12px;
  white-space: nowrap;
}

.options .button {
  padding: 0 18px;
}

.start {
  grid-area: 1 / 2 / 3;
}

.start.button {
  min-width: 250px;
  height: 112px;
  padding: 0 24px;
  font-size: 48px;
}

.waiting {
  width: 420px;
  font-size: 30px;
  text-align: right;
}
</style>
