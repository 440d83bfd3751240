<script setup lang="ts">
import { computed } from 'vue'
import { suggestedStake, tempoOf } from '#shared/games/duration'
import { withStake } from '#shared/games/lineup'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import { useChoice } from './choice'
import { useMemoryLines } from './memory'

/** Where it `gossips`, the group's story takes the place of the line about a party. */
const { room } = defineProps<{ room: RoomMessage; gossips: boolean }>()

const words = useWords()
const ruleWords = useRuleWords()
const night = useNight()
const { run } = useHost()
const choice = useChoice()
const { champion, gossip } = useMemoryLines()

const ready = computed(() => room.players.length >= 2)
const fewer = computed(() =>
  choice.party ? null : suggestedStake(room.lineup, room.players.length, tempoOf(room)),
)

function start(): void {
  void run(
    choice.party ? { type: 'party', minutes: choice.minutes } : { type: 'start', ...room.lineup },
  )
}
</script>

<template>
  <div class="start-row">
    <p v-if="choice.party && gossips && (gossip || champion)" class="brass one-line" data-memory>
      {{ gossip || champion }}
    </p>
    <p v-else-if="choice.party" class="one-line">{{ $t('lobby.partyLine') }}</p>
    <p v-else class="summary one-line">{{ ruleWords.summary(room.lineup, room.players.length) }}</p>
    <div class="options minor">
      <SheetButton :sheet="{ name: 'how-to' }" small />
      <template v-if="night.hosting">
        <SheetButton v-if="choice.party" :sheet="{ name: 'another-tv' }" icon="screen" small />
        <SheetButton v-else :sheet="{ name: 'house-rules' }" small />
        <Button v-if="fewer" small @click="run({ type: 'pick', ...withStake(room.lineup, fewer) })">
          {{ $t('lobby.shorter', { stake: words.stake(room.lineup.game, fewer) }) }}
        </Button>
      </template>
    </div>
    <p v-if="!ready" class="start waiting brass">{{ $t('lobby.needsTwo') }}</p>
    <Button
      v-else-if="night.hosting"
      v-first-focus
      class="start go"
      :class="{ wordy: choice.party }"
      kind="primary"
      @click="start"
    >
      {{ choice.party ? $t('lobby.startParty') : $t('lobby.start') }}
    </Button>
    <p v-else class="start waiting brass">{{ $t('lobby.hostStarts') }}</p>
  </div>
</template>

<style scoped>
.start-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-4);
  align-content: end;
  align-items: center;
}

.summary {
  font-size: var(--tv-2);
}

.options {
  display: flex;
  gap: var(--space-3);
  white-space: nowrap;
}

.start {
  grid-area: 1 / 2 / 3;
}

.go {
  min-width: 280px;
  height: 96px;
  font-size: var(--tv-4);
}

.wordy {
  font-size: var(--tv-3);
}

.waiting {
  width: 440px;
  text-align: right;
}
</style>
