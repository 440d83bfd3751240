<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import { useWords } from '#ui/i18n/words'
import { useRoundsWords } from '#ui/rounds/words'
import Ranking from '../parts/Ranking.vue'
import BarFrame from '../venue/BarFrame.vue'
import { useFeature } from './feature'
import FeaturedTable from './FeaturedTable.vue'
import RoundsHeader from './RoundsHeader.vue'
import RoundsNews from './RoundsNews.vue'
import TableStrip from './TableStrip.vue'

/** A round in play: one table up close, the leaders, and who is ahead at every table. */
const { event, rounds, live } = defineProps<{
  room: RoomMessage
  event: TimedEvent
  rounds: RoundsView
  live: readonly GameMessage[]
}>()

const words = useWords()
const roundsWords = useRoundsWords()

const leaders = computed(() => event.standings.slice(0, rounds.finalSeats))
const rows = computed(() => leaders.value.map((line) => ({ ...line, score: String(line.points) })))
const featured = useFeature(
  () => live,
  () => leaders.value.map(({ player }) => player),
  () => rounds.featured,
)
</script>

<template>
  <BarFrame :room data-floor>
    <RoundsHeader
      :room
      :event
      :rounds
      :line="`${roundsWords.chapter(event)} · ${words.game(event.lineup.game)}`"
    />
    <div class="floor">
      <FeaturedTable v-if="featured" :key="featured.table" :game="featured" />
      <Ranking
        v-if="rows.length > 0"
        :rows
        small
        :title="$t('show.top', rounds.finalSeats)"
        :measure="$t('show.after', rounds.scored)"
      />
      <div v-else class="rule chalkboard">
        <h2 class="display brass">{{ $t('pub.everyone') }}</h2>
        <p>{{ $t('pub.rule') }}</p>
      </div>
      <TableStrip class="strip" :live :featured="featured?.table" />
    </div>
    <template #news><RoundsNews :event :rounds /></template>
  </BarFrame>
</template>

<style scoped>
.floor {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 640px;
  gap: var(--gap) var(--space-6);
  margin-bottom: calc(var(--gap) * -1);
}

.strip {
  grid-column: 1 / -1;
}

.rule {
  display: grid;
  gap: var(--gap);
  align-content: center;
  padding: var(--gap) var(--space-6);
  font-size: var(--tv-2);
  text-align: center;
}
</style>
