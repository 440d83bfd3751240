<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import Byes from '#ui/venue/Byes.vue'
import ExpectedEnd from '#ui/venue/ExpectedEnd.vue'
import Announcement from '../notices/Announcement.vue'
import Wall from '../scenery/Wall.vue'
import SlideHeader from './SlideHeader.vue'
import Toolbar from './Toolbar.vue'

/** What surrounds every slide: the wall behind it, and the bar's counter below. */
const { tournament } = defineProps<{
  room: RoomMessage
  tournament: TournamentView
  title: string
}>()

const seating = computed(() => currentHeat(tournament).some((match) => match.stage === 'seating'))
</script>

<template>
  <section class="screen frame">
    <Wall class="lit" />
    <SlideHeader :room :tournament :title />
    <slot />
    <div class="counter">
      <Announcement
        v-if="room.announcement"
        :key="room.announcementId"
        class="news"
        :text="room.announcement"
      />
      <p v-else-if="tournament.held" class="news">{{ $t('venue.held.show') }}</p>
      <p v-else-if="seating" class="news">{{ $t('venue.slide.checkIn') }}</p>
      <Byes v-else-if="tournament.byes.length > 0" class="news" :byes="tournament.byes" />
      <ExpectedEnd
        v-else-if="tournament.stage !== 'over'"
        class="news"
        :tournament
        :pace="room.pace"
      />
      <Toolbar><slot name="tools" /></Toolbar>
    </div>
  </section>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: 150px minmax(0, 1fr) auto / 100%;
  gap: var(--gap-large);
  isolation: isolate;
}

.lit {
  --lamp: 36% 12%;
  z-index: -1;
}

.counter {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
  justify-content: flex-end;
  margin: 0 calc(var(--space-8) * -1) calc(var(--space-7) * -1);
  padding: var(--space-3) var(--space-8) var(--space-7);
  border-top: var(--space-4) solid var(--plank);
  background: var(--night);
  box-shadow:
    0 0 0 var(--stroke) var(--ink),
    inset 0 var(--stroke) 0 var(--ink);
}

.news {
  flex: 1;
  min-width: 0;
  font-size: var(--tv-2);
}
</style>
