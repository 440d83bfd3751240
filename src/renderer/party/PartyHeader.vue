<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { GameMessage } from '#shared/protocol/game'
import { useWords } from '#ui/i18n/words'
import { usePartyWords } from '#ui/party/words'
import FittedText from '../parts/FittedText.vue'
import { textWidth } from '../stage/text-size'
import { useNight } from '../stores/night'
import TableBar from '../table/TableBar.vue'
import BellSign from './BellSign.vue'
import Progress from './Progress.vue'

/** A longer name would shrink the title past reading. */
const LONGEST_VENUE = 34

/** Over the rings that are in play. Once the bell has rung, its sign takes the place of the progress. */
const { event, games } = defineProps<{
  event: TimedEvent
  games: readonly GameMessage[]
  roomy: boolean
}>()

const words = useWords()
const partyWords = usePartyWords()
const night = useNight()

const twist = computed(() => partyWords.twist(event))
const title = computed(() => {
  const name = event.kind === 'rounds' ? (night.room?.venueName ?? '') : ''
  const venue = textWidth(name) <= LONGEST_VENUE && name
  const game = words.game(event.lineup.game)
  return venue ? `${venue} · ${partyWords.game(event)}` : `${partyWords.game(event)} · ${game}`
})
const last = computed(() => games.every(({ lastHand }) => lastHand))
</script>

<template>
  <TableBar :games :roomy>
    <BellSign :event :last />
    <div class="about">
      <h1 class="display">
        <FittedText>{{ title }}</FittedText>
      </h1>
      <p v-if="twist && (last || event.rung)" class="twist one-line">{{ twist.name }}</p>
      <Progress v-else :event
        ><span v-if="twist" class="twist one-line">{{ twist.name }}</span></Progress
      >
    </div>
  </TableBar>
</template>

<style scoped>
.about {
  display: grid;
  flex: 1;
  grid-template-columns: 100%;
  gap: var(--space-2);
  min-width: 0;
}

h1 {
  font-size: var(--tv-2);
}

.twist {
  justify-self: start;
  max-width: 100%;
  padding: 0 var(--space-3);
  border-radius: var(--space-1);
  background: var(--pink);
  color: var(--ink);
}
</style>
